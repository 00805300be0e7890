import { posix } from "node:path";
import { type Group, groupsIn, hasCases, type Item } from "../assignment.ts";
import type { TestName } from "./results.ts";

export const titleInFile = (title: string, path: string): string => `${path} > ${title}`;

/** A test's labels: its own, its full title, its file with and without the extension, and "file > title". */
export function labelsOf({ title, labels }: TestName, path: string): string[] {
  const { base, name } = posix.parse(path);
  return [...labels, title, path, base, name, titleInFile(title, path)];
}

/** With this prefix, a group counts a test without taking it from another group. */
export const ALSO = "also:";

/** A star stands for any text. */
export function picks(pattern: string, labels: readonly string[]): boolean {
  const pieces = pattern
    .slice(pattern.startsWith(ALSO) ? ALSO.length : 0)
    .split("*")
    .map((piece) => piece.replace(/[^\w\s]/g, "\\$&"));
  const whole = new RegExp(`^${pieces.join(".*")}$`, "is");
  return labels.some((label) => whole.test(label));
}

/** The first group that selects the test, or else the first without `tests`. Then those that use "also:". */
export function groupsOf(rubric: readonly Item[], labels: readonly string[]): Group[] {
  const groups = groupsIn(rubric).filter(hasCases);
  const picking = (isAlso: boolean): Group[] =>
    groups.filter(({ tests }) => tests?.some((name) => name.startsWith(ALSO) === isAlso && picks(name, labels)));
  const own = picking(false)[0] ?? groups.find(({ tests }) => !tests);
  return [...new Set([own ?? [], picking(true)].flat())];
}

export const groupOf = (rubric: readonly Item[], labels: readonly string[]): Group | undefined =>
  groupsOf(rubric, labels)[0];

/** The label "package.Class#method" of a JUnit test. */
export const methodLabelOf = ({ labels }: TestName): string | undefined =>
  labels.find((label) => /^[^\s#]+#[^\s#]+$/.test(label));
