import type { Assignment } from "../../assignment/assignment.ts";

/** Each case makes new classes, so optimising early or deeply is wasted work. A program's runs are the shortest. */
const FLAGS = {
  module: ["--interrupt-budget=500000", "--max-inlined-bytecode-size-cumulative=200"],
  program: ["--interrupt-budget=2000000"],
};

/** Later Nodes have other flags. */
export const engineFlags = ({ kind }: Assignment): string[] =>
  process.version.startsWith("v20.") ? FLAGS[kind === "program" ? "program" : "module"] : [];
