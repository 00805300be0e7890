import { readFileSync } from "node:fs";
import { GraderError } from "../errors.ts";
import { DISK_MEGABYTES, PROCESSES, RESIDENT_MEGABYTES } from "./limits.ts";
import type { Runtime } from "./sandbox.ts";

const MEGABYTE = 2 ** 20;
/** Stacks, compiled code and the like, beside the heap. */
const RUNTIME_MEGABYTES = 512;

interface Limit {
  /** As prlimit calls it. */
  option: string;
  /** As /proc/self/limits calls it. */
  title: string;
  wanted: number;
  /** With less than this, correct work could lose marks because of the machine. */
  least: number;
}

/** The start of a command that sets the limits. A limit on address space would break both runtimes. */
export function limited({ memoryMegabytes }: Runtime, processes: number): string[] {
  const limits: Limit[] = [
    {
      option: "data",
      title: "data size",
      wanted: (memoryMegabytes + RUNTIME_MEGABYTES) * MEGABYTE,
      least: (memoryMegabytes + RESIDENT_MEGABYTES) * MEGABYTE,
    },
    { option: "fsize", title: "file size", wanted: DISK_MEGABYTES * MEGABYTE, least: DISK_MEGABYTES * MEGABYTE },
    { option: "nproc", title: "processes", wanted: processes, least: PROCESSES },
    { option: "nofile", title: "open files", wanted: 1024, least: 256 },
  ];
  const ours = readFileSync("/proc/self/limits", "utf8");
  return ["prlimit", ...limits.map((limit) => `--${limit.option}=${allowed(limit, ours)}`), "--core=0"];
}

/** Asking for more than our own hard limit would be refused. */
function allowed({ title, wanted, least }: Limit, ours: string): number {
  const hard = Number(new RegExp(`^Max ${title} +\\S+ +(\\d+)`, "m").exec(ours)?.[1] ?? Number.POSITIVE_INFINITY);
  if (hard >= least) return Math.min(wanted, hard);
  throw new GraderError(`The hard limit on ${title} is ${hard}, and grading needs ${least}. Ask an admin to raise it.`);
}
