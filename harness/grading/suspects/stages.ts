import type { GeneratedCase } from "../../assignment/generated/cases.ts";
import type { Suite } from "../../assignment/suite.ts";
import type { Work } from "../../languages/work.ts";
import type { MarkedWork } from "../mark-work.ts";
import type { BuiltWork } from "../sessions/built-work.ts";

/** What the search needs of the grader. */
export interface Stages {
  suite: Suite;
  generated: readonly GeneratedCase[];
  build(work: Work): Promise<BuiltWork>;
  mark(work: Work, builtWork: BuiltWork): Promise<MarkedWork>;
}
