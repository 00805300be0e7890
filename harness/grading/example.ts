import { diffArrays } from "diff";
import type { Evidence } from "../assignment/plugin/types.ts";
import { sharedStart } from "../text/compare.ts";
import { cut } from "../text/cut.ts";
import { visible } from "../text/printable.ts";
import type { Wrong } from "./case-result.ts";
import type { DiffLine, Example } from "./report/marking.ts";

const CONTEXT_LINES = 3;
const SHOWN_LINES = 16;
/** Only this many lines from the first difference on are lined up. */
const COMPARED_LINES = 200;
const LINE_LENGTH = 100;
const TEXT_LENGTH = 4000;
/** A unit test's message, its values and what was printed are each shown whole up to this length. */
const TEST_TEXT_LENGTH = 10_000;
/** Values that differ in more lines than this are shown one after the other. */
const MOST_CHANGES = 200;

export function toExample({ comparison, summary, sketch, test, ...evidence }: Evidence): Example {
  const { expected = "", actual = "" } = comparison ?? {};
  const isWhole = test && Math.max(expected.length, actual.length) <= TEST_TEXT_LENGTH;
  return {
    ...evidence,
    summary: cut(summary, test ? TEST_TEXT_LENGTH : TEXT_LENGTH),
    sketch: sketch && cut(sketch, TEXT_LENGTH),
    diff: expected === actual ? undefined : (isWhole ? wholeDifference : difference)(expected, actual),
    test:
      test && evidence.fault?.kind !== "unbuilt"
        ? {
            title: test.title,
            code: test.code ?? [],
            printed: test.printed && cut(test.printed.replace(/\r?\n$/, ""), TEST_TEXT_LENGTH),
          }
        : undefined,
  };
}

/** To be shown away from the question's title, where it has one. */
export function exampleOf({ title, explain }: Wrong): Example {
  const example = toExample(explain());
  return title ? { ...example, where: `"${title}", ${example.where}` } : example;
}

function linesOf(...texts: string[]): string[][] {
  const endAlike = texts.every((text) => text === "" || text.endsWith("\n"));
  return texts.map((text) => (text ? text.slice(0, endAlike ? -1 : undefined).split("\n") : []));
}

function linedUp(expected: string[], actual: string[], maxEditLength: number): DiffLine[] {
  const changes = diffArrays(expected, actual, { maxEditLength }) ?? [
    { added: false, removed: true, value: expected },
    { added: true, removed: false, value: actual },
  ];
  return changes.flatMap(({ added, removed, value }) =>
    value.map((text): DiffLine => ({ kind: added ? "actual" : removed ? "expected" : "same", text })),
  );
}

const shownWhole = (line: string): string => visible(line) || "⟦blank line⟧";

function wholeDifference(expectedText: string, actualText: string): DiffLine[] {
  const [expected = [], actual = []] = linesOf(expectedText, actualText);
  return linedUp(expected, actual, MOST_CHANGES).map((line) => ({ ...line, text: shownWhole(line.text) }));
}

/** The first place where two texts differ. */
export function difference(expectedText: string, actualText: string): DiffLine[] {
  const [expected = [], actual = []] = linesOf(expectedText, actualText);
  const first = sharedStart(expected, actual);
  const from = Math.max(0, first - CONTEXT_LINES);
  const compared = (all: string[]): string[] => all.slice(from, from + COMPARED_LINES);
  const lines = linedUp(compared(expected), compared(actual), 2 * COMPARED_LINES);
  const lastChange = lines.findLastIndex((line) => line.kind !== "same");
  const column = sharedStart(expected[first] ?? "", actual[first] ?? "");
  const shown = shorten(lines.slice(0, lastChange + 1 + CONTEXT_LINES));
  const goesOn =
    lastChange + 1 + CONTEXT_LINES < lines.length || from + COMPARED_LINES < Math.max(expected.length, actual.length);
  return [
    ...(from > 0 ? [gap(`${from} equal line${from === 1 ? "" : "s"} left out`)] : []),
    ...shown.map((line) =>
      line.kind === "gap" ? line : { ...line, text: around(line.text, line.kind === "same" ? 0 : column) },
    ),
    ...(goesOn && shown.at(-1)?.kind !== "gap" ? [gap("the rest is left out")] : []),
  ];
}

const gap = (text: string): DiffLine => ({ kind: "gap", text });

/** A long run of expected lines must not push the student's own out of sight. */
function shorten(lines: readonly DiffLine[]): DiffLine[] {
  const most = SHOWN_LINES / 3;
  let run = 0;
  const kept = lines.flatMap((line, i) => {
    run = lines[i - 1]?.kind === line.kind ? run + 1 : 1;
    if (run <= most) return [line];
    return lines[i + 1]?.kind === line.kind ? [] : [gap(`${run - Math.floor(most)} more like these left out`)];
  });
  return kept.length > SHOWN_LINES ? [...kept.slice(0, SHOWN_LINES), gap("the rest is left out")] : kept;
}

/** Cuts a long line down to the stretch around `column`. */
function around(line: string, column: number): string {
  if (line.length <= LINE_LENGTH) return shownWhole(line);
  const start = Math.max(0, Math.min(column - LINE_LENGTH / 2, line.length - LINE_LENGTH));
  const leftOut = (count: number): string => (count > 0 ? `⟦${count} characters left out⟧` : "");
  return visible(leftOut(start) + line.slice(start, start + LINE_LENGTH) + leftOut(line.length - start - LINE_LENGTH));
}
