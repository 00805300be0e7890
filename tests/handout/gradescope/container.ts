/** A copy of the folders that Gradescope sets up. */
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { Ajv } from "ajv";
import { expect } from "vitest";
import yauzl from "yauzl";
import { installed } from "../../../harness/installation.ts";
import { folderWith, gradehound } from "../../gradehound.ts";

export async function autograderOf(assignment, ...options) {
  const zip = join(folderWith(), "autograder.zip");
  const run = await gradehound(["gradescope", assignment, zip, ...options]);
  expect(run).toMatchObject({ exitCode: 0 });
  return { zip, source: await unpacked(zip), said: run.stdout };
}

export async function unpacked(zip) {
  const entries = [];
  const archive = await promisify(yauzl.open)(zip, { autoClose: false });
  await new Promise((resolve) => archive.on("entry", (entry) => entries.push(entry)).on("end", resolve));
  const source = folderWith();
  for (const entry of entries) {
    const path = join(source, entry.fileName);
    const bytes = await buffer(await promisify(archive.openReadStream.bind(archive))(entry));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes, { mode: entry.externalFileAttributes >>> 16 });
  }
  archive.close();
  return source;
}

/** As after setup.sh. `submission` is a folder, or texts by path. */
export function layOut({ source }, submission) {
  const root = folderWith();
  cpSync(source, join(root, "source"), { recursive: true });
  symlinkSync(installed("node_modules"), join(root, "source", "gradehound", "node_modules"));
  cpSync(join(source, "run_autograder"), join(root, "run_autograder"));
  cpSync(typeof submission === "string" ? submission : folderWith(submission), join(root, "submission"), {
    recursive: true,
  });
  mkdirSync(join(root, "results"));
  return root;
}

const visibility = { enum: ["visible", "hidden", "after_due_date", "after_published"] };
const format = { enum: ["text", "html", "simple_format", "md", "ansi"] };
const [string, number, object] = ["string", "number", "object"].map((type) => ({ type }));
const only = (properties, required) => ({ type: "object", properties, required, additionalProperties: false });

/** The keys and values that Gradescope's specification gives, as far as we use them. */
export const validateResults = new Ajv().compile(
  only(
    {
      score: number,
      output: string,
      output_format: format,
      test_output_format: format,
      test_name_format: format,
      visibility,
      stdout_visibility: visibility,
      extra_data: object,
      tests: {
        type: "array",
        items: only(
          {
            name: string,
            score: number,
            max_score: number,
            status: { enum: ["passed", "failed"] },
            output: string,
            visibility,
          },
          ["name"],
        ),
      },
    },
    ["score", "tests"],
  ),
);
