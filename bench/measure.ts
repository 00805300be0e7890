import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { median } from "es-toolkit";
import { execa } from "execa";
import pLimit from "p-limit";
import { installed } from "../harness/installation.ts";

export const GRADEHOUND = [process.execPath, installed("dist", "gradehound.js")] as const;

export async function milliseconds(task: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

export async function medianOf(count: number, task: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  while (times.length < count) times.push(await milliseconds(task));
  return median(times);
}

/** The time for each thing, when all cores work through them. */
export async function onAllCores<T>(things: readonly T[], task: (thing: T) => Promise<unknown>): Promise<number> {
  const inTurn = pLimit(availableParallelism());
  return (await milliseconds(() => Promise.all(things.map((thing) => inTurn(task, thing))))) / things.length;
}

/** Runs the command, and watches the memory of the harness with its compilers. Runners are the submissions' own. */
export async function timeGradehound(args: readonly string[]): Promise<{ time: number; megabytes: number }> {
  const child = execa(GRADEHOUND[0], [GRADEHOUND[1], ...args], { stdout: "ignore" });
  let megabytes = 0;
  const timer = setInterval(() => {
    megabytes = Math.max(megabytes, residentMegabytes(child.pid));
  }, 250);
  const time = await milliseconds(() => child).finally(() => clearInterval(timer));
  return { time, megabytes };
}

function residentMegabytes(pid: number | undefined): number {
  const read = (path: string): string => {
    try {
      return readFileSync(`/proc/${path}`, "utf8");
    } catch {
      return "";
    }
  };
  const children = read(`${pid}/task/${pid}/children`).split(" ");
  const compilers = children.filter((child) => /compiler\.Server|esbuild/.test(read(`${child}/cmdline`)));
  return (
    [pid, ...compilers].reduce(
      (sum: number, one) => sum + Number(/VmRSS:\s*(\d+)/.exec(read(`${one}/status`))?.[1] ?? 0),
      0,
    ) / 1024
  );
}
