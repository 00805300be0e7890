import type { Manifest, Release } from "../assignment/assignment.ts";

/** The virtual machine or interpreter that a language runs on. */
export interface Machine {
  title: string;
  /** Its key under `releases` in assignment.json. */
  key: string;
  /** The newest with long-term support. The Dockerfile has the same. */
  defaultRelease: Release;
  /** What must be installed, where that is more than gradehound's own Node. */
  tools?: {
    /** For `doctor`. */
    title: string;
    /** Tries them as grading does. Throws how to install what is missing. */
    probe(): Promise<{ version: string; place: string }>;
    /** Follows "You need Node, and" in a kit's README. */
    forStudents: string;
    /** The lines of a GitHub workflow's step that sets them up. */
    workflowStep(release: Release, assignment: Pick<Manifest, "kind">): string[];
    /** For Gradescope. */
    ubuntuPackage(release: Release): string;
  };
}

/** What the kit, its workflow and the Gradescope zip ask for. Nothing is compiled for a later release. */
export const releaseOf = ({ key, defaultRelease }: Machine, { releases }: Pick<Manifest, "releases">): Release =>
  releases?.[key] ?? defaultRelease;
