import { readFileSync } from "node:fs";
import { execa } from "execa";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { installed } from "../../harness/installation.ts";
import { KDTree } from "../../reference/kdtree/typescript/KDTree.ts";
import { folderWith } from "../gradehound.ts";

/** Few different coordinates, so that ties, repeated keys and keys on edges are common. */
const scenario = fc.integer({ min: 1, max: 5 }).chain((k) => {
  const key = fc.array(fc.integer({ min: -3, max: 3 }), { minLength: k, maxLength: k });
  const box = fc.tuple(key, key).map(([one, other]) => ({
    low: one.map((coordinate, axis) => Math.min(coordinate, other[axis])),
    high: one.map((coordinate, axis) => Math.max(coordinate, other[axis])),
  }));
  const keys = fc.array(key, { maxLength: 60, size: "max" });
  return fc.record({ k: fc.constant(k), keys, boxes: fc.array(box, { minLength: 1, maxLength: 5 }) });
});
const scenarios = fc.sample(scenario, { seed: 341, numRuns: 400 });

const DEEP = 12_000;
const chain = {
  k: 2,
  keys: Array.from({ length: DEEP }, (_, n) => [n, n]),
  boxes: [{ low: [DEEP - 2, 0], high: [DEEP, DEEP] }],
};

const row = ({ key, id, value }) => `${key} ${id} ${value}`;

/** Has no tree: it scans a list for each box, and splits that list to find the order and the depths. */
function bruteForce({ k, keys, boxes }) {
  const held = new Map();
  for (const [n, key] of keys.entries()) held.set(`${key}`, { key, id: held.get(`${key}`)?.id ?? `id${n}`, value: n });
  const items = [...held.values()];
  const listing = ([first, ...rest], depth) => {
    if (!first) return [];
    const side = (left) => rest.filter(({ key }) => key[depth % k] <= first.key[depth % k] === left);
    return [`${row(first)} ${depth}`, ...listing(side(true), depth + 1), ...listing(side(false), depth + 1)];
  };
  const scan = ({ low, high }) => items.filter(({ key }) => !key.some((at, axis) => at < low[axis] || at > high[axis]));
  return { entries: listing(items, 0), ranges: boxes.map((box) => scan(box).map(row).sort()) };
}

async function inTypeScript(all) {
  return all.map(({ k, keys, boxes }) => {
    const tree = new KDTree(k);
    for (const [n, key] of keys.entries()) tree.insert([...key], `id${n}`, n);
    const ranges = boxes.map(({ low, high }) => tree.range(low, high).map(row).sort());
    return { entries: tree.entries().map((entry) => `${row(entry)} ${entry.depth}`), ranges };
  });
}

const MAIN = String.raw`
import java.util.*;
import java.util.stream.*;

public class Main {
    static final Scanner in = new Scanner(System.in);

    static int[] key(int k) { return IntStream.range(0, k).map(axis -> in.nextInt()).toArray(); }

    static String row(Entry<Integer> entry) {
        return Arrays.toString(entry.key).replaceAll("[^-0-9,]", "") + " " + entry.id + " " + entry.value;
    }

    static List<String> quoted(Stream<String> rows) { return rows.map(row -> '"' + row + '"').toList(); }

    public static void main(String[] args) {
        new Thread(null, Main::run, "small stack", 200_000).start();
    }

    static void run() {
        while (in.hasNextInt()) {
            int k = in.nextInt(), keys = in.nextInt(), boxes = in.nextInt();
            KDTree<Integer> tree = new KDTree<>(k);
            for (int n = 0; n < keys; n++) tree.insert(key(k), "id" + n, n);
            List<List<String>> ranges = new ArrayList<>();
            while (boxes-- > 0) ranges.add(quoted(tree.range(key(k), key(k)).stream().map(Main::row).sorted()));
            List<String> entries = quoted(tree.entries().stream().map(entry -> row(entry) + " " + entry.depth));
            System.out.println("{\"entries\":" + entries + ",\"ranges\":" + ranges + "}");
        }
    }
}`;

async function inJava(all) {
  const sources = {
    "Main.java": MAIN,
    "KDTree.java": readFileSync(installed("reference/kdtree/java/KDTree.java"), "utf8"),
    "Entry.java": readFileSync(installed("cases/kdtree/supplied/java/Entry.java"), "utf8"),
  };
  const folder = folderWith(sources);
  await execa("javac", ["-Xlint:all", "-Werror", ...Object.keys(sources)], { cwd: folder });
  const numbers = all.map(({ k, keys, boxes }) => [k, keys.length, boxes.length, keys, boxes.map(Object.values)]);
  const { stdout } = await execa("java", ["-cp", folder, "Main"], { input: numbers.flat(4).join(" ") });
  return stdout.split("\n").map((line) => JSON.parse(line));
}

describe.each([
  ["TypeScript", inTypeScript],
  ["Java", inJava],
])("the %s reference", (_, run) => {
  it("lists and searches random trees as brute force does, for k from 1 to 5", async () => {
    const results = await run(scenarios);

    for (const [n, made] of scenarios.entries()) expect(results[n], JSON.stringify(made)).toEqual(bruteForce(made));
  });

  it("does not overflow the stack on sorted input", async () => {
    const [{ entries, ranges }] = await run([chain]);

    expect(entries).toHaveLength(DEEP);
    expect(entries.at(-1)).toBe("11999,11999 id11999 11999 11999");
    expect(ranges).toEqual([["11998,11998 id11998 11998", "11999,11999 id11999 11999"]]);
  });
});
