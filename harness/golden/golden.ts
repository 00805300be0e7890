import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Assignment } from "../assignment/assignment.ts";
import { readText } from "../assignment/case-file.ts";
import { loadCasebook } from "../assignment/casebook.ts";
import {
  fingerprintsOf,
  fingerprintsPath,
  type KnownMistake,
  packMistakes,
  readKnownMistakes,
} from "../diagnose/fingerprints.ts";
import { examine } from "../judge/examine.ts";
import { type Hall, withHall } from "../run/hall.ts";
import { type Files, recordGoldens } from "./record.ts";
import { readMistakes } from "./samples.ts";
import { settle } from "./settle.ts";

/** Resolves to the paths of the files that were out of date. Unless `checkOnly`, they are now written. */
export function refreshGoldens(assignment: Assignment, checkOnly: boolean): Promise<string[]> {
  return withHall(assignment, "if-available", async (hall) => {
    const stale = changedAmong(await recordGoldens(assignment, hall));
    if (checkOnly && stale.size > 0) return [...stale.keys()];
    write(stale);

    const mistakes = await fingerprintMistakes(assignment, hall);
    if (isStored(mistakes, assignment)) return [...stale.keys()];
    const path = fingerprintsPath(assignment);
    if (!checkOnly) write(new Map([[path, mistakes.length > 0 ? packMistakes(mistakes) : undefined]]));
    return [...stale.keys(), path];
  });
}

/** All that a new seed calls for: fingerprints come from the public cases, which do not depend on it. */
export const reseed = (assignment: Assignment): Promise<void> =>
  withHall(assignment, "if-available", async (hall) => write(changedAmong(await recordGoldens(assignment, hall))));

const changedAmong = (files: Files): Files =>
  new Map([...files].filter(([path, text]) => text !== (existsSync(path) ? readText(path) : undefined)));

function write(files: Files): void {
  for (const [path, text] of files) {
    mkdirSync(dirname(path), { recursive: true });
    if (text === undefined) rmSync(path);
    else writeFileSync(path, text);
  }
}

/** Compared unpacked, since builds of zlib pack the same text differently. */
function isStored(mistakes: readonly KnownMistake[], assignment: Assignment): boolean {
  try {
    return isDeepStrictEqual(mistakes, readKnownMistakes(assignment));
  } catch {
    return false;
  }
}

async function fingerprintMistakes(assignment: Assignment, hall: Hall): Promise<KnownMistake[]> {
  const casebook = await loadCasebook(assignment, "public");
  return settle(
    (await readMistakes(assignment, false)).map(async ({ id, title, hint, samples }) => {
      const fingerprints = samples.map(({ work, reject }) =>
        hall.inTurn(async () => {
          const candidate = await hall.admit(work);
          const [unbuilt] = Object.values(candidate.build.unbuilt);
          if (unbuilt) reject(`this sample of "${id}" cannot be built. ${unbuilt.message.replace(/\.$/, "")}`);
          const found = fingerprintsOf((await examine(candidate, casebook)).papers);
          if (found.length === 0) reject(`no public case catches this sample of "${id}". Add one, or remove it`);
          return found;
        }),
      );
      return { id, title, hint, fingerprints: (await settle(fingerprints)).flat() };
    }),
  );
}
