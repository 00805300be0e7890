import { describeFault } from "../assignment/faults.ts";
import type { Quotation } from "../assignment/plugin/types.ts";
import type { DiffLine, Example } from "../grading/report/marking.ts";
import { count, firstFew } from "../text/lists.ts";
import { indent } from "../text/printable.ts";
import { quotedLines } from "./quoted-lines.ts";

const SIGNS: Record<DiffLine["kind"], string> = { same: " ", expected: "-", actual: "+", gap: "⋮" };
export const WIDTH = 96;
const MOST_PRINTED_LINES = 40;
/** Set-up code of up to this many lines is repeated with each test. */
const SHORT_SET_UP = 12;

/** `shown` collects the set-up lines printed so far, so that long set-up code is printed only once. */
export function renderExample(example: Example, shown = new Set<string>()): string {
  const { where, summary, sketch, diff, fault, standardError, test } = example;
  if (fault?.kind === "unbuilt") return indent(fault.message, 2);
  const code = test?.code ?? [];
  const failing = code.flatMap(({ passages, failedAt }) =>
    quotedLines(passages).flatMap(({ line, text }) => (failedAt && line === failedAt ? text.trim() : [])),
  );
  const lines = [
    wrap(`In ${where}: ${summary}`),
    fault && describeFault(fault),
    standardError && `On standard error it printed:\n${indent(standardError, 2)}`,
    sketch && indent(sketch, 2),
    ...failing.map((text) => indent(text, 2)),
    diff && renderDiff(diff),
    test?.printed && `Printed during the test:\n${indent(startOf(test.printed), 2)}`,
    ...code.map((quotation) => renderCode(quotation, shown)),
  ];
  return indent(lines.filter(Boolean).join("\n"), 2);
}

const startOf = (printed: string): string =>
  firstFew(printed.split("\n"), MOST_PRINTED_LINES, (rest) => `⋮ ${count(rest, "more line")}`).join("\n");

function renderCode({ file, passages, failedAt = 0 }: Quotation, shown: Set<string>): string {
  const all = quotedLines(passages);
  if (all.length === 1 && all[0]?.line === failedAt) return "";
  const setUp = quotedLines(passages.filter(({ isSetUp }) => isSetUp)).flatMap(({ line }) => line ?? []);
  const repeated = setUp.filter((line) => shown.has(`${file}:${line}`) && line !== failedAt);
  for (const line of setUp) shown.add(`${file}:${line}`);
  const leftOut = repeated.length > SHORT_SET_UP ? repeated : [];
  const lines = quotedLines(all.flatMap(({ line, text }) => (line && !leftOut.includes(line) ? { line, text } : [])));
  const width = String(lines.at(-1)?.line).length;
  const rows = lines.map(({ line, text }) =>
    `${line === failedAt ? ">" : " "} ${String(line ?? "⋮").padStart(width)}  ${text}`.trimEnd(),
  );
  if (rows.length === 0) return "";
  return [`From ${file}${leftOut.length > 0 ? ", without the set-up that is shown above" : ""}:`, ...rows].join("\n");
}

export const renderDiff = (diff: readonly DiffLine[]): string =>
  indent(["(- expected, + yours)", ...diff.map(({ kind, text }) => `${SIGNS[kind]} ${text}`)].join("\n"), 2);

export const wrap = (text: string): string =>
  text.replace(new RegExp(`(?=.{${WIDTH + 1}})(.{1,${WIDTH}}) `, "g"), "$1\n");
