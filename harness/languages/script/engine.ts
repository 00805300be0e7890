import type { Assignment } from "../../assignment/assignment.ts";

/** Each case makes new classes, so optimising early or deeply is wasted work. A program's runs are the shortest. */
const FLAGS = {
  module: ["--interrupt-budget=500000", "--max-inlined-bytecode-size-cumulative=200"],
  program: ["--interrupt-budget=2000000"],
};

export const IS_NODE_20 = process.version.startsWith("v20.");

/** Later Nodes have other flags. */
export const engineFlags = (kind: Assignment["kind"]): string[] =>
  IS_NODE_20 ? FLAGS[kind === "program" ? "program" : "module"] : [];

/** Nearly all that a framework makes as it starts lives on, so collecting garbage that early frees little. */
export const frameworkFlags = ({ limits }: Assignment): string[] => [
  "--min-semi-space-size=16",
  `--initial-old-space-size=${Math.floor(limits.memoryMegabytes / 2)}`,
];
