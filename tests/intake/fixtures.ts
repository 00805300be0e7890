import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { memoize } from "es-toolkit";
import { pack } from "tar-stream";
import { ZipFile } from "yazl";
import { loadAssignment } from "../../harness/languages/languages.ts";
import { toolchainsFor } from "../../harness/languages/toolchains.ts";
import { readClass } from "../../harness/lms/download/class.ts";
import { afterFile } from "../after-file.ts";
import { folderWith } from "../gradehound.ts";

export const fileWith = (name, content) => join(folderWith({ [name]: content }), name);

/** Takes an object, or a list of [path, content, options] where names repeat or need options. */
export function zip(files) {
  const archive = new ZipFile();
  for (const [path, content, options] of Array.isArray(files) ? files : Object.entries(files)) {
    archive.addBuffer(Buffer.from(content), path, { mtime: new Date(2026, 1, 4), ...options });
  }
  archive.end();
  return buffer(archive.outputStream);
}

export async function tarGz(files) {
  const archive = pack();
  for (const [name, content] of Object.entries(files)) {
    if (content.linkname) archive.entry({ name, type: "symlink", linkname: content.linkname });
    else archive.entry({ name, mtime: new Date(2026, 1, 4) }, content);
  }
  archive.finalize();
  return gzipSync(await buffer(archive));
}

/** Swaps bytes for as many others, to make what no well-behaved writer will. */
export const patched = (bytes, from, to) => Buffer.from(bytes.toString("latin1").replaceAll(from, to), "latin1");

export const under = (prefix, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [prefix + path, content]));

export const java = (name, body = "") => `public class ${name} { ${body} }\n`;
export const script = (name, before = "") => `${before}\nexport class ${name} {}\n`;

export const CAT = java("Cat", "int lives = 9;");
export const DOG = java("Dog", "int legs = 4;");
export const BOTH = { "Cat.java": CAT, "Dog.java": DOG };

const starter = (extension, source) => ["Cat", "Dog"].map((name) => ({ path: name + extension, text: source(name) }));

/** Two parts and a supplied file. */
export const pets = {
  ...loadAssignment("kdtree"),
  name: "pets",
  languages: ["typescript", "java", "javascript"],
  drivers: undefined,
  title: "Cats and Dogs",
  parts: ["Cat", "Dog"].map((entry) => ({ id: entry.toLowerCase(), title: entry, entry })),
  starter: {
    java: starter(".java", (name) => java(name, "// TODO\n")),
    typescript: starter(".ts", (name) => script(name, "// TODO: types")),
    javascript: starter(".js", (name) => script(name, "// TODO")),
    python: [],
  },
  supplied: {
    java: [{ path: "Pet.java", text: "interface Pet {}" }],
    typescript: [{ path: "Pet.ts", text: "export interface Pet {}" }],
    javascript: [],
    python: [],
  },
};

/** What `grade` finds in a student's folder with these files. */
export async function find(files, assignment = pets) {
  const [submission] = await readClass(folderWith(under("doe/", files)), assignment);
  return open(submission);
}

let compilers: ReturnType<typeof toolchainsFor> | undefined;

function compilerOf(language) {
  if (!compilers) {
    const opened = toolchainsFor(pets);
    afterFile(() => {
      compilers = undefined;
      return opened.close();
    });
    compilers = opened;
  }
  return compilers.of(language);
}

// Most damage to a download leaves most of its work as it was.
const usesOf = memoize(async (work) => (await (await compilerOf(work.language)).build(work)).uses, {
  getCacheKey: (work) => JSON.stringify(work),
});

/** Includes the holds and notes that intake adds once the compiler has reported which files are used. */
export async function open(submission) {
  const { work, holds, notes, review } = await submission.open();
  if (!work) return { holds, notes };
  const uses = await usesOf(work);
  const later = review(uses);
  const { ranks, data, ...found } = work;
  const used = uses.files.map(({ path }) => path).sort();
  const onLoss = later.otherFiles.length > 0 ? later.otherFiles : undefined;
  return { work: found, used, holds: [...holds, ...later.holds], notes: [...notes, ...later.notes], onLoss };
}

export const textsOf = (found) => Object.fromEntries(found.work.files.map(({ path, text }) => [path, text]));

export const entryTexts = (found) => Object.values(found.work.entries).map((path) => textsOf(found)[path]);

export const CLASS_FILE = Buffer.from("cafebabe00000041", "hex");

export const starterOf = (language) => Object.fromEntries(pets.starter[language].map(({ path, text }) => [path, text]));
