import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { expect, it } from "vitest";
import { showProgress, withProgress } from "../../harness/views/progress.ts";

it("goes on writing lines to a log while one piece of work is slow", async () => {
  const stream = new PassThrough();
  const lines = [];
  const work = async () => {
    showProgress("Grading", { done: 0, total: 3 });
    showProgress("Grading", { done: 1, total: 3, now: "a\n\x1b[2Jb" });
    for await (const line of createInterface({ input: stream })) if (lines.push(line) === 3) break;
  };
  await withProgress("Reading", work, { stream, seconds: 0.01 });

  expect(lines.map((line) => line.replace(/^\[\d+:\d\d\] /, ""))).toEqual([
    "Grading: 0 of 3 done",
    "Grading: 1 of 3 done, now a <U+001B>[2Jb",
    "Grading: 1 of 3 done, now a <U+001B>[2Jb",
  ]);
});

it("keeps to one line of a terminal, and clears it even when the work fails", async () => {
  const stream = Object.assign(new PassThrough(), { isTTY: true, columns: 40 });
  const work = async () => {
    showProgress("Grading", { done: 1, total: 2, now: "x".repeat(99) });
    throw new Error("failed");
  };
  await expect(withProgress("Reading", work, { stream, seconds: 15 })).rejects.toThrow("failed");
  showProgress("Too late", { done: 0, total: 1 });
  const drawn = String(stream.read()).split("\r\x1b[K");

  expect(drawn.at(-2)).toMatch(/Grading \[#{10}-{10}\] 1$/);
  expect(drawn.at(-1)).toBe("");
});
