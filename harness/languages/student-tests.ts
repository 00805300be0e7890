import type { Assignment } from "../assignment/assignment.ts";
import type { StudentTests } from "./toolchain.ts";
import type { Work } from "./work.ts";

/** The assignment as if these were its only tests. A toolchain then starts them as it does the instructor's. */
export const assignmentWith = (assignment: Assignment, { file, helpers }: StudentTests): Assignment => ({
  ...assignment,
  tests: { public: [file, ...helpers], hidden: [] },
  publicData: assignment.publicData ?? [],
});

export const workWith = (work: Work, { data }: StudentTests): Work => ({
  ...work,
  suppliedData: new Map([...data, ...(work.suppliedData ?? [])]),
});
