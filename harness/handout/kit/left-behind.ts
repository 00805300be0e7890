import { join, posix } from "node:path";
import { escapeRegExp } from "es-toolkit";
import type { Assignment, SourceFile } from "../../assignment/assignment.ts";
import { dataPathsOf, namedInPublicTests } from "../../assignment/unit-tests/data.ts";
import { testsIn } from "../../assignment/unit-tests/listing.ts";
import { InputError } from "../../errors.ts";

/** Throws if public/ holds a file that only the hidden tests may need, since a kit would give it away. */
export function refuseLeftBehind(assignment: Assignment): void {
  const { folder, tests, publicData } = assignment;
  if (!tests || tests.hidden.length === 0) return;
  const open = join(folder, "public");
  const named = namedInPublicTests(assignment);
  const unknown = publicData ? undefined : dataPathsOf(assignment, "public").find((path) => !named.includes(path));
  if (unknown)
    throw new InputError(`${join(open, unknown)}: run "gradehound golden", to find out if the public tests use this.`);

  for (const { path } of tests.public.filter((file) => testsIn(open, file.path).length === 0)) {
    const word = new RegExp(`(?<![\\w-])${escapeRegExp(posix.parse(path).name)}(?![\\w-])`);
    const namesIt = (file: SourceFile): boolean => file.path !== path && word.test(file.text);
    const hidden = tests.hidden.find(namesIt);
    if (!hidden || tests.public.some(namesIt)) continue;
    throw new InputError(
      `${join(open, path)}: only the hidden ${hidden.path} uses this, and a kit would give it away. ` +
        'Move it to hidden/ and run "gradehound golden". If students should have it, name it in a public test.',
    );
  }
}
