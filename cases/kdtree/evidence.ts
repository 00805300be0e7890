import { type Evidence, firstFew, someOf } from "gradehound";
import type { Answer } from "./answers.ts";
import { boxScene, sketchBox } from "./box-picture.ts";
import { type Comparison, compare, type Flaw } from "./checks.ts";
import type { Question } from "./questions.ts";
import { drawListing, firstDifference, treeScene } from "./tree-picture.ts";

const MOST_NAMED = 4;
const MOST_INSERTS = 12;

export function evidenceOf(question: Question, answer: Answer, flaw: Flaw): Evidence {
  const { call, k, expected } = question;
  const basics = { where: call.line.where, summary: summaryOf(question, flaw) };
  if (answer.kind === "fault") {
    return { ...basics, sketch: call.kind === "sweep" ? undefined : sketchInserts(question), fault: answer.fault };
  }
  if (answer.kind !== "entries" || call.kind === "sweep") return basics;
  if (call.kind === "entries") {
    const comparison = { expected: drawListing(expected), actual: drawListing(answer.entries) };
    // The pictures start at the first difference, which may be another than the one that this check is about.
    const { key } = expected[firstDifference(expected, answer.entries)] ?? {};
    const first =
      key && !basics.summary.includes(`(${key})`) ? ` The list first goes wrong at (${key}), as marked.` : "";
    return {
      ...basics,
      summary: basics.summary + first,
      sketch: sketchInserts(question),
      comparison,
      replay: treeScene(k, expected, answer.entries),
    };
  }
  if (flaw.kind === "labels") return { ...basics, sketch: sketchInserts(question) };
  const scene = boxScene(question, call.box, answer.entries);
  // A check covers one aspect of an answer, but the picture marks every error, so the sentence lists them all too.
  const errors = errorsIn(compare(question, answer.entries));
  return {
    ...basics,
    summary: errors ? `${callIn(question)} ${errors}.` : basics.summary,
    sketch: sketchBox(scene),
    replay: scene,
  };
}

const callIn = ({ call }: Question): string =>
  call.kind === "range" ? `range([${call.box.low}], [${call.box.high}])` : "entries()";

/** Empty where the keys are right. */
function errorsIn({ missed = [], extra = [], stale = [], twice = [] }: Partial<Comparison>): string {
  const errors = [
    missed.length > 0 && `left out ${named(missed)}`,
    extra.length > 0 && `wrongly returned ${named(extra)}`,
    stale.length > 0 && `wrongly returned ${named(stale)}, which belonged in an earlier answer`,
    twice.length > 0 && `returned ${named(twice)} more than once`,
  ];
  return errors.filter(Boolean).join(", and ");
}

/** Phrases that describe a wrong answer, the most informative first. */
export function traitsOf({ call, k, traits }: Question, flaw: Flaw): string[] {
  const method = call.kind === "entries" ? "entries()" : "range()";
  const isKeys = flaw.kind === "keys";
  const phrases = [
    traits.includes("repeats") && "is on a tree that was given a key twice",
    traits.includes("ties") && "is on a tree whose keys share a coordinate",
    traits.includes("separate") && "has a second tree in use",
    k !== 2 && "is on a tree whose k is not 2",
    isKeys && flaw.extra.length === 0 && `is a call of ${method} that leaves keys out`,
    isKeys && flaw.missed.length === 0 && `is a call of ${method} that returns too much`,
    !(flaw.kind === "fault" && flaw.during !== "question") && `is a call of ${method}`,
  ];
  return phrases.flatMap((phrase) => (phrase ? `failed check ${phrase}` : []));
}

function summaryOf(question: Question, flaw: Flaw): string {
  const { call, k, inserted, expected } = question;
  const subject = call.kind === "sweep" ? `A run of ${call.boxes.length} searches` : callIn(question);
  if (flaw.kind === "fault") {
    const slow = call.kind === "sweep" && flaw.fault.kind === "endless";
    const size = `a balanced tree of ${inserted.length} keys`;
    if (flaw.during === "new") return `A tree with k = ${k} could not be made.`;
    // A crash with no line in the student's code may be the driver rejecting a method, or what it returned.
    if (flaw.fault.kind === "crash" && !flaw.fault.place) {
      return flaw.during === "insert" ? `insert() failed, with k = ${k}.` : `${subject} gave no usable answer.`;
    }
    if (flaw.during === "insert") {
      return slow ? `insert() took too many steps to build ${size}.` : `insert() did not finish, with k = ${k}.`;
    }
    return slow ? `${subject} took too many steps in ${size}.` : `${subject} did not finish.`;
  }
  switch (flaw.kind) {
    case "null":
      return `${subject} returned no list. It should return ${expected.length > 0 ? "one" : "an empty one"}.`;
    case "keys":
      return `${subject} ${errorsIn(flaw)}.`;
    case "stale":
      return `${subject} ${errorsIn({ stale: flaw.keys })}.`;
    case "twice":
      return `${subject} ${errorsIn({ twice: flaw.keys })}.`;
    case "order":
      return `${subject} lists (${flaw.pairs[0].actual.key}) where (${flaw.pairs[0].expected.key}) should come.`;
    case "depth": {
      const [{ expected: due, actual }] = flaw.pairs;
      return `${subject} gives (${due.key}) depth ${actual.depth}. It should be ${due.depth}.`;
    }
    case "labels": {
      const [{ expected: due, actual }] = flaw.pairs;
      const should = `It should have id ${due.id} and value ${due.value}.`;
      return `${subject} gives (${due.key}) id ${actual.id} and value ${actual.value}. ${should}`;
    }
  }
}

const named = (keys: readonly string[]): string =>
  someOf(
    keys.map((key) => `(${key})`),
    MOST_NAMED,
  );

function sketchInserts({ inserted, k }: Question): string {
  if (inserted.length === 0) return `The tree has k = ${k}, and nothing was inserted.`;
  const rows = inserted.map(({ key, id, value }) => `  (${key}) ${id} ${value}`);
  return [
    `To insert, in this order, with k = ${k}:`,
    ...firstFew(rows, MOST_INSERTS, (count) => `  and ${count} more`),
  ].join("\n");
}
