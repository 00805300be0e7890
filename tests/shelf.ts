import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    shelf: string;
  }
}

/** A folder that all the test files of one run share, and that no later run sees. */
export function setup(project: TestProject): () => void {
  const shelf = mkdtempSync(join(tmpdir(), "test-shelf-"));
  project.provide("shelf", shelf);
  return () => rmSync(shelf, { recursive: true, force: true });
}
