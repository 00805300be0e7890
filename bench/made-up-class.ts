import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Assignment } from "../harness/assignment/assignment.ts";
import type { LanguageName } from "../harness/assignment/plugin/types.ts";
import { readMistakes, workIn } from "../harness/authoring/samples.ts";
import { referenceFolders } from "../harness/grading/solution.ts";
import type { Work } from "../harness/languages/work.ts";

export interface Member {
  folder: string;
  work: Work;
  kind: "right" | "wrong" | "endless" | "unnamed";
}

/** A method that every case calls, up to its opening brace or its first statement. */
const CALLED = /\b(?:findClosest|insert|add|visit)(?: = function )?\([^;{]*\)[^;{]*\{/g;
const CALLED_IN_PYTHON = /def (?:find_?[cC]losest|insert|add)\(.*:\n( +)/g;

export async function rightWorks(assignment: Assignment, language: LanguageName): Promise<Work[]> {
  const samples = resolve(assignment.folder, assignment.samples ?? "");
  const isRight = (path: string): boolean => JSON.parse(readFileSync(join(path, "verdict.json"), "utf8")).score === 100;
  const folders = [
    ...readdirSync(samples)
      .map((name) => join(samples, name))
      .filter(isRight),
    ...referenceFolders(assignment).map((one) => one.folder),
  ];
  return (await Promise.all(folders.map((path) => workIn(path, assignment)))).filter(
    (work) => work.language === language,
  );
}

/**
 * The right samples in turn, no two alike. A fifth make a known mistake, and one in fifty never ends.
 * With `unnamed`, every other one is of those instead.
 */
export async function makeUpClass(
  assignment: Assignment,
  language: LanguageName,
  size: number,
  folder: string,
  unnamed?: Work[],
): Promise<Member[]> {
  const right = await rightWorks(assignment, language);
  const mistakes = await readMistakes(assignment, true);
  const wrong = mistakes
    .flatMap(({ samples, also }) => [...samples, ...also].map(({ work }) => work))
    .filter((work) => work.language === language);

  return Array.from({ length: size }, (_, i): Member => {
    const kind = unnamed && i % 2 ? "unnamed" : i % 50 === 49 ? "endless" : i % 5 === 2 ? "wrong" : "right";
    const choices = {
      right,
      wrong,
      unnamed: unnamed ?? [],
      endless: right.filter(({ files }) => files.some(({ text }) => endless(text, language) !== text)),
    }[kind];
    const base = choices[(kind === "right" ? i : Math.floor(i / (kind === "unnamed" ? 2 : 5))) % choices.length];
    if (!base) throw new Error(`${assignment.name} has no ${kind} sample in ${language}`);
    const files = base.files.map(({ path, text }) => ({
      path,
      text: own(kind === "endless" ? endless(text, language, i % 300 === 299) : text, language, i),
    }));
    const member = { folder: join(folder, `student-${i}`), work: { ...base, files }, kind } as const;
    for (const [path, text] of [
      ...files.map(({ path, text }) => [path, text] as const),
      ...Object.entries(base.documents),
    ]) {
      mkdirSync(dirname(join(member.folder, path)), { recursive: true });
      writeFileSync(join(member.folder, path), text);
    }
    return member;
  });
}

/** A Python loop that changes nothing is stopped sooner than one that counts. In real work, about one in ten counts. */
const endless = (text: string, language: LanguageName, counts = false): string =>
  language === "python"
    ? text.replace(CALLED_IN_PYTHON, `$&turns = 1\n$1while turns > 0: turns += ${Number(counts)}\n$1`)
    : text.replace(CALLED, "$& for (;Math.abs(1) > 0;) {}");

/** Changes the compiled code too, and not only the text. */
const own = (text: string, language: LanguageName, i: number): string =>
  language === "java"
    ? text.replace(/\}\s*$/, `  static final int STUDENT = ${i};\n}\n`)
    : `${text}\n${language === "python" ? "" : "var "}student${i} = ${i};\n`;
