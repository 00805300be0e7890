import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import type { Assignment } from "../../assignment/assignment.ts";
import { InputError } from "../../errors.ts";
import { checkOutputPath } from "../../text/paths.ts";
import { checkerFiles } from "../checker.ts";
import { below } from "../files.ts";
import type { Visibility } from "./results.ts";
import { CHECKER, runScript, setupScript } from "./scripts.ts";

/** A zip's comment is the last thing in its file. */
const COMMENT = "A Gradescope autograder, written by gradehound.";

export async function writeAutograder(assignment: Assignment, path: string, marks: Visibility): Promise<void> {
  checkDestination(path);
  const zip = new ZipFile();
  const scripts = {
    "setup.sh": setupScript(assignment),
    run_autograder: runScript(assignment, marks),
  };
  for (const [name, content] of Object.entries({
    ...scripts,
    ...below(CHECKER, await checkerFiles(assignment, "all")),
  })) {
    zip.addBuffer(Buffer.from(content), name, { mode: name in scripts ? 0o100755 : 0o100644 });
  }
  zip.end({ comment: COMMENT, forceZip64Format: false });
  writeFileSync(path, await buffer(zip.outputStream));
}

function checkDestination(path: string): void {
  if (!/\.zip$/i.test(path)) throw new InputError(`${path}: the autograder's name must end in .zip.`);
  checkOutputPath(path);
  if (!existsSync(path)) return;
  const isOurs = statSync(path).isFile() && readFileSync(path).subarray(-COMMENT.length).toString() === COMMENT;
  if (!isOurs) throw new InputError(`${path}: this exists, and gradehound did not write it. Give another name.`);
}
