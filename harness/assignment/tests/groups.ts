import { posix } from "node:path";
import type { Group, Item } from "../assignment.ts";
import type { TestName } from "./results.ts";

/** A test answers to its own labels, to its whole title, and to its file with or without the extension. */
export function labelsOf({ title, labels }: TestName, path: string): string[] {
  const { base, name } = posix.parse(path);
  return [...labels, title, path, base, name];
}

/** A star stands for any text. */
export function picks(pattern: string, labels: readonly string[]): boolean {
  const pieces = pattern.split("*").map((piece) => piece.replace(/[^\w\s]/g, "\\$&"));
  const whole = new RegExp(`^${pieces.join(".*")}$`, "is");
  return labels.some((label) => whole.test(label));
}

/** The first group that picks the test, or else the first that picks none in particular. */
export function groupOf(rubric: readonly Item[], labels: readonly string[]): Group | undefined {
  const groups = rubric.flatMap((item) => item.groups).filter(({ check }) => !check);
  return (
    groups.find(({ tests }) => tests?.some((pattern) => picks(pattern, labels))) ?? groups.find(({ tests }) => !tests)
  );
}
