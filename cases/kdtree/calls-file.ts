import type { CaseFile } from "gradehound";
import { type Action, asks, type Call, type Key, type Line } from "./calls.ts";
import { linesOf, quote, readBox, readCount, readItem, readKey, withinLimits } from "./fields.ts";

const MOST_AXES = 20;
const MOST_KEYS = 20_000;
const MOST_BOXES = 100;

/** Each kind of line, by example. A line must have as many words as its example. */
const EXAMPLES = new Map([
  ["tree", "tree first 2"],
  ["use", "use first"],
  ["insert", "insert 30,40 gold 25"],
  ["range", "range 10,10 50,50"],
  ["entries", "entries"],
  ["sorted", "sorted 500 from 0,0 by 3,-2"],
  ["balanced", "balanced 4095 from 4,4 by 4,4"],
  ["sweep", "sweep 16 from 3,3 5,5 by 4,4"],
  ["strips", "strips 16 from 0,3 900,5 by 0,4"],
]);

export function readCallsFile(file: CaseFile): Call[] {
  const calls: Call[] = [];
  const axes = new Map<string, number>();
  let tree = "";
  for (const line of linesOf(file)) {
    const text = line.text.replace(/(^|\s)#.*/, "").trim();
    if (!text) continue;
    const [verb, words] = wordsOf(text, line);
    if (verb === "tree" || verb === "use") tree = words[0] ?? "";
    if (verb === "tree") {
      if (axes.has(tree)) line.reject(`there is already a tree called ${quote(tree)}.`);
      axes.set(tree, readCount(words[1] ?? "", "k", MOST_AXES, line));
    }
    const k = axes.get(tree) ?? line.reject(`make the tree first, with a line such as "tree ${tree || "first"} 2".`);
    if (verb !== "use") calls.push({ ...actionOf(verb, words, k, line), tree, line });
  }
  const asked = calls.filter(asks);
  if (asked.length === 0) file.reject(1, 'the case asks nothing. Add a "range" or an "entries" line.');
  if (asked.some((call) => call.kind === "sweep")) {
    asked
      .find((call) => call.kind !== "sweep")
      ?.line.reject('a case with "sweep" measures speed, and asks nothing else.');
  }
  return calls;
}

function wordsOf(text: string, line: Line): [verb: string, words: string[]] {
  const [first = "", ...words] = text.replace(/\s+/g, " ").replace(/ ?, ?/g, ",").split(" ");
  const verb = first.toLowerCase();
  const example = EXAMPLES.get(verb);
  if (!example) line.reject(`a line starts with one of ${[...EXAMPLES.keys()].join(", ")}, not with ${quote(first)}.`);
  const model = example.split(" ").slice(1);
  const fits = model.every((word, i) => !["from", "by"].includes(word) || words[i]?.toLowerCase() === word);
  if (!fits || words.length !== model.length)
    line.reject(`expected a line such as "${example}", but found ${quote(text)}.`);
  return [verb, words];
}

function actionOf(verb: string, words: readonly string[], k: number, line: Line): Action {
  const word = (index: number): string => words.at(index) ?? "";
  const moved = (start: Key, times: number, stride: Key): Key =>
    withinLimits(
      start.map((coordinate, axis) => coordinate + times * (stride[axis] ?? 0)),
      line,
    );
  switch (verb) {
    case "tree":
      return { kind: "new", k };
    case "entries":
      return { kind: "entries" };
    case "insert":
      return { kind: "insert", items: [readItem(readKey(word(0), k, line), word(1), word(2), line)] };
    case "range":
      return { kind: "range", box: readBox(word(0), word(1), k, line) };
    case "sweep":
    case "strips": {
      const { low, high } = readBox(word(2), word(3), k, line);
      const stride = readKey(word(-1), k, line);
      const places = upTo(readCount(word(0), "the count", MOST_BOXES, line));
      return {
        kind: "sweep",
        areStrips: verb === "strips",
        boxes: places.map((n) => ({ low: moved(low, n, stride), high: moved(high, n, stride) })),
      };
    }
    default: {
      const count = readCount(word(0), "the count", MOST_KEYS, line);
      const [start, stride] = [readKey(word(2), k, line), readKey(word(-1), k, line)];
      const places = verb === "sorted" ? upTo(count) : middleFirst(0, count);
      return {
        kind: "insert",
        items: places.map((n) => ({ key: moved(start, n, stride), id: `p${n}`, value: `${n}` })),
      };
    }
  }
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, n) => n);

function middleFirst(start: number, end: number): number[] {
  if (start >= end) return [];
  const middle = Math.floor((start + end) / 2);
  return [middle, ...middleFirst(start, middle), ...middleFirst(middle + 1, end)];
}
