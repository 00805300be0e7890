import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readSources } from "../../harness/assignment/folders.ts";
import { folderWith, gradehound } from "../gradehound.ts";
import { tarGz, under, zip } from "./fixtures.ts";

const filesOf = (folder) => Object.fromEntries(readSources(folder).map(({ path, text }) => [path, text]));

const changed = (files, change) => Object.fromEntries(Object.entries(files).map(([path, text]) => change(path, text)));

const asUploaded = (files) => changed(files, (path, text) => [path.replace(/.*\//, "").replace(/\.|$/, "-2$&"), text]);

async function scores(assignment, students) {
  const files = Object.entries(students).map(([id, own]) => under(`class/${id}/`, own));
  const cwd = folderWith(Object.assign({}, ...files));
  await gradehound(["grade", assignment, "class", "--out", "out"], { cwd });
  const { submissions } = JSON.parse(readFileSync(join(cwd, "out/report.json"), "utf8"));
  return Object.fromEntries(submissions.map(({ id, score, reasons }) => [id, score ?? reasons]));
}

it("gives two classes the marks of the clean form, however they were handed in", async () => {
  const java = filesOf("submissions/squirrel/java-records-streams");
  const script = filesOf("submissions/squirrel/ts-shared-base-class");
  const eclipse = {
    ...changed(java, (path, text) => [`lab/src/p11/${path}`, `package p11; ${text}`]),
    "lab/src/p11/AnimalInterface.java": "broken",
    "lab/src/Scratch.java": "class Scratch {",
  };
  const students = {
    eclipse: { "lab.zip": await zip({ "P11.jar": await zip(eclipse) }) },
    notepad: changed(java, (path, text) => [
      path.toLowerCase(),
      Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
    ]),
    canvas: asUploaded(script),
  };

  expect(await scores("squirrel", students)).toEqual({ eclipse: 100, notepad: 100, canvas: 100 });
});

it("gives a program the marks of the clean form without its folders", async () => {
  const java = filesOf("submissions/treasure/java-scanner-beginner");
  const script = filesOf("submissions/treasure/ts-readline-top-level-await");
  const students = { java: { "p4.tar.gz": await tarGz(asUploaded(java)) }, script: asUploaded(script) };

  expect(await scores("treasure", students)).toEqual({ java: 100, script: 100 });
});
