import { join, posix } from "node:path";
import { escapeRegExp } from "es-toolkit";
import type { Assignment, SourceFile } from "../../assignment/assignment.ts";
import { testDataOf } from "../../assignment/tests/data.ts";
import { testsIn } from "../../assignment/tests/listing.ts";
import { InputError } from "../../errors.ts";

/** Stops at data or a helper that stayed in public/ when the only tests that name it were hidden. */
export function refuseLeftBehind(assignment: Assignment): void {
  const { folder, tests } = assignment;
  if (!tests) return;
  const open = join(folder, "public");
  const helpers = tests.public.filter(({ path }) => testsIn(open, path).length === 0);
  const candidates = [
    ...[...testDataOf(assignment, "public").keys()].map((path) => ({ path, name: posix.basename(path) })),
    ...helpers.map(({ path }) => ({ path, name: posix.parse(path).name })),
  ];
  for (const { path, name } of candidates) {
    const word = new RegExp(`(?<![\\w-])${escapeRegExp(name)}(?![\\w-])`);
    const namesIt = (file: SourceFile): boolean => file.path !== path && word.test(file.text);
    const hidden = tests.hidden.find(namesIt);
    if (!hidden || tests.public.some(namesIt)) continue;
    throw new InputError(
      `${join(open, path)}: only the hidden ${hidden.path} uses this, and a kit would give it away. ` +
        'Move it to hidden/ and run "gradehound golden". If students should have it, name it in a public test.',
    );
  }
}
