/** Makes the instructor's own framework ready to run. */
import { join } from "node:path";
import type { Assignment } from "../../../assignment/assignment.ts";
import { InputError } from "../../../errors.ts";
import { frameworkFlags, IS_NODE_20 } from "../engine.ts";
import type { Packages } from "../packages/installed.ts";
import { MANIFEST, readPackageFile } from "../packages/listed.ts";
import { type InstalledFramework, installedFrameworkOf } from "./framework.ts";
import { keptModules } from "./kept-modules.ts";

/** The first to come with jest-circus, whose events the runner follows. */
const OLDEST_JEST = 27;

/** Resolves to the framework with Node's flags for it, and the folders that those name. `node` is the command. */
export async function prepareFramework(
  assignment: Assignment,
  packages: Packages | undefined,
  node: readonly string[],
): Promise<{ framework?: InstalledFramework; reads: string[] }> {
  const found = installedFrameworkOf(assignment);
  if (!found || !packages) return { reads: [] };
  if (found.name === "jest") refuseOldJest(packages);
  const flags = [...found.flags, ...frameworkFlags(assignment)];
  const keeps = IS_NODE_20 && found.name === "vitest" && assignment.runsPlain;
  const kept = keeps ? await keptModules(packages, [...node, ...flags]) : undefined;
  return { framework: { ...found, flags: [...flags, ...(kept?.flags ?? [])] }, reads: kept ? [kept.folder] : [] };
}

function refuseOldJest({ folder }: Packages): void {
  const { version = "" } = readPackageFile(join(folder, "jest", MANIFEST));
  if (Number.parseInt(version, 10) < OLDEST_JEST) {
    throw new InputError(
      `jest ${version} is too old: gradehound needs ${OLDEST_JEST} or later. Run "npm install --save-dev jest@29" in your project, and update babel-jest or ts-jest to match. Plain tests also run without --library.`,
    );
  }
}
