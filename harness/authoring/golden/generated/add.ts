/** Makes a generated case a hidden one, which carries marks. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import type { Assignment, SourceFile } from "../../../assignment/assignment.ts";
import { type GeneratedCall, type GeneratedRun, readAllGenerated } from "../../../assignment/generated/cases.ts";
import { readValue } from "../../../assignment/generated/value.ts";
import { InputError } from "../../../errors.ts";
import { languageOf } from "../../../languages/languages.ts";
import { textIn } from "../../../languages/work.ts";
import { referenceWork } from "../../samples.ts";

/** Resolves to the paths that it wrote. The goldens are then out of date. */
export async function addGenerated(assignment: Assignment, id: string): Promise<string[]> {
  const one = readAllGenerated(assignment).find((generated) => generated.id === id && generated.given === undefined);
  if (!one)
    throw new InputError(`--add: there is no generated case "${id}". If it was added before, grade the class again.`);
  const files = "call" in one ? [await testOf(one, assignment)] : inputsOf(one);
  return files.map(({ path, text }) => {
    const place = join(assignment.folder, "hidden", path);
    mkdirSync(dirname(place), { recursive: true });
    writeFileSync(place, text);
    return place;
  });
}

/** Its name starts as that of the case that it was made from, so it counts in the same group. */
function inputsOf({ id, like, invocation: { args, stdin = "" } }: GeneratedRun): SourceFile[] {
  const name = `${like}-added-${id}`;
  if (args.length === 0) return [{ path: `${name}.in`, text: stdin }];
  const words = args.map((word) => (word.includes('"') ? `'${word}'` : `"${word}"`));
  const command = { path: `${name}.args`, text: `${[...words, ...(stdin ? ["<", `${name}.txt`] : [])].join(" ")}\n` };
  return stdin ? [command, { path: `${name}.txt`, text: stdin }] : [command];
}

async function testOf(
  { id, part, like, call, answer, isInPlace = false }: GeneratedCall,
  assignment: Assignment,
): Promise<SourceFile> {
  const work = await referenceWork(assignment);
  const path = work.entries[part] ?? "";
  const test = Object.values(assignment.tests ?? {})
    .flat()
    .find((file) => file.path === like + posix.extname(file.path));
  if (!test) throw new InputError(`--add: the tests have changed. Run "gradehound golden", and grade the class again.`);
  const entry = { path, text: textIn(work, path) };
  return languageOf(work.language).calls.testOf(
    { id, call: readValue(call), expected: readValue(answer), isInPlace, entry, like: test },
    assignment,
  );
}
