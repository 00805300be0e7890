/** The points and visibility that a test's decorators give it: Gradescope's, and `@points`. */
import { posix } from "node:path";
import { type Piece as Half, halvesOf } from "../halves.ts";
import type { MarkedTest, ProjectFile, TestMarks } from "../survey.ts";
import { isTestFunction, type Piece, type Surveyed } from "./pieces.ts";

const UNDERSTOOD = ["weight", "visibility", "number", "points"];
const ABOUT_MARKS = /point|score|credit|grade|weight|visib|hidden|secret/i;

type Placed = Piece & { file: ProjectFile; id: number; parent?: Placed };

/** Any visibility other than "visible" counts as hidden. The nearest decorator wins. */
function readDecorators(test: Placed): MarkedTest {
  const decorators = [test, test.parent].flatMap((one) => one?.decorators ?? []);
  const argumentOf = (...names: string[]): unknown => decorators.find(({ name }) => names.includes(name))?.value;
  const [points, number, visibility = "visible"] = [
    argumentOf("weight", "partial_credit", "points"),
    argumentOf("number"),
    argumentOf("visibility"),
  ];
  const title = test.docstring?.split("\n")[0] || test.name;
  return {
    label: `${[posix.parse(test.file.path).name, test.parent?.name ?? []].flat().join(".")}#${test.name}`,
    title: number ? `${number} ${title}` : title,
    points: typeof points === "number" && points >= 0 ? points : undefined,
    // Helsinki's tests name their exercise there.
    group: typeof points === "string" ? points : undefined,
    isHidden: visibility !== "visible" || decorators.some(({ name }) => /^(hidden|secret)$/.test(name)),
  };
}

export function marksOf(files: readonly ProjectFile[], surveyed: ReadonlyMap<string, Surveyed>): TestMarks {
  const all: Placed[] = [];
  for (const file of files) {
    const first = all.length;
    for (const piece of surveyed.get(file.real)?.pieces ?? []) {
      all.push({ ...piece, file, id: all.length, parent: piece.owner < 0 ? undefined : all[first + piece.owner] });
    }
  }
  const isTest = (piece: Piece): boolean =>
    isTestFunction(piece) && !piece.decorators.some(({ name }) => name === "fixture");
  // A class needs all of its members, other than its tests and the helpers that only they name.
  const isHelper = (piece: Piece): boolean =>
    piece.name !== "" &&
    !/^(set_?up|tear_?down|__)|^(maxDiff|longMessage)$/i.test(piece.name) &&
    !piece.mentions.includes("autouse");
  const pieces = all.map(
    (piece): Half => ({
      real: piece.file.real,
      start: piece.start,
      end: piece.end,
      isTopLevel: !piece.parent,
      uses: all
        .filter(
          (other) =>
            other === piece.parent ||
            (other.parent === piece && !isHelper(other)) ||
            (!isTest(other) && piece.mentions.includes(other.name)),
        )
        .map(({ id }) => id),
    }),
  );
  const tests = all
    .filter(isTest)
    .map((test) => ({ ...readDecorators(test), method: test.id, inClass: test.parent?.id ?? test.id }));
  const names = all.flatMap(({ decorators }) => decorators.map(({ name }) => name));
  return {
    tests: tests.map(({ method, inClass, ...test }) => test),
    notUnderstood: [...new Set(names)]
      .filter((name) => ABOUT_MARKS.test(name) && !UNDERSTOOD.includes(name) && !/^(hidden|secret)$/.test(name))
      .map((name) => `@${name}`),
    halves: halvesOf(files, pieces, tests, without),
  };
}

/** Removes whole lines, with the comments just above them. A class that is left empty gets `pass`. */
function without(text: string, gone: readonly Half[]): string {
  let [rest, done] = ["", 0];
  for (const { start, end } of gone.filter(
    (piece) => !gone.some((other) => other !== piece && other.start <= piece.start && piece.end <= other.end),
  )) {
    rest += text.slice(done, start).replace(/(^[ \t]*(#.*)?\n)*[ \t]*(?![\s\S])/m, "");
    done = `${text}\n`.indexOf("\n", end) + 1;
  }
  return (rest + text.slice(done)).replace(/^class .*:\n(?=\s*(^\S|(?![\s\S])))/gm, "$&    pass\n");
}
