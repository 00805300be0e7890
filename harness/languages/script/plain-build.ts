import { posix } from "node:path";
import { dataFilesOf } from "../data-files.ts";
import type { PlainBuild } from "../toolchain.ts";
import type { Work } from "../work.ts";
import { compileScript } from "./compile.ts";
import type { Project, Script } from "./project.ts";
import { LAUNCH, MAPS, type Maps } from "./runner/layout.ts";
import type { Payload } from "./runner/modules.ts";
import type { ScriptStart } from "./runner/plain.ts";
import { readJson } from "./tsconfig.ts";

export interface Launchers {
  runner: string;
  plain: string;
  tests: string;
  driver?: string;
}

/** Every file as JavaScript in its own place, for Node itself to load. */
export async function plainBuild(work: Work, project: Project, launchers: Launchers): Promise<PlainBuild> {
  const isEntry = ({ path }: { path: string }): boolean => Object.values(work.entries).includes(path);
  const needsEsm = (await project.reachedFrom(project.files.filter(isEntry))).some(
    ({ reading }) => "syntax" in reading && (reading.syntax.awaitsAtTopLevel || reading.syntax.usesImportMeta),
  );
  const files = new Map<string, string | Uint8Array>([...(await dataFilesOf(work)), ...(await packageFiles(work))]);
  const maps: Maps = {};
  const written = new Map<string, Payload["entries"][string]>();
  for (const script of await project.reachedFrom(project.files)) {
    const [path, source, isEsm] = [project.laidPath(script.file), script.file.path, staysEsm(script, needsEsm)];
    const { code, map } = await compileScript(project.linked(script, true), {
      format: isEsm ? "esm" : "cjs",
      platform: "node",
    });
    files.set(path, code);
    if (!script.isSupplied) maps[path] = { source, map };
    written.set(source, { path, source, isEsm });
  }
  files.set(MAPS, JSON.stringify(maps));
  const entryOf = (part: string): Payload["entries"][string] =>
    written.get(work.entries[part] ?? "") ?? { path: "", source: "" };
  const usesCrypto = mentionsCrypto(work);

  return {
    runner(part) {
      const payload: Payload = { entries: { [part]: entryOf(part) }, driver: launchers.driver, usesCrypto };
      return { job: { args: [launchers.runner], files }, prelude: `load ${JSON.stringify(payload)}\n` };
    },
    program(part, launch, args, caseFiles) {
      const { path } = entryOf(part);
      // A program may look for a case's file beside itself, too.
      const given = Object.entries(caseFiles).flatMap(([name, text]) =>
        [name, posix.join(posix.dirname(path), name)].map((place) => [place, text] as const),
      );
      const settings: ScriptStart = { ...launch, usesCrypto };
      return {
        args: ["--require", launchers.plain, `./${path}`, ...args],
        files: new Map([...files, ...given, [LAUNCH, JSON.stringify(settings)]]),
      };
    },
  };
}

export const mentionsCrypto = ({ files }: Work): boolean => files.some(({ text }) => text.includes("crypto"));

/** TypeScript becomes CommonJS wherever it can, since its authors mix `import` with `require` and `__dirname`. */
function staysEsm({ file, reading, isTypeScript }: Script, needsEsm: boolean): boolean {
  if (!("syntax" in reading) || /\.c[jt]s$/i.test(file.path)) return false;
  const { hasModuleSyntax, awaitsAtTopLevel } = reading.syntax;
  return /\.m[jt]s$/i.test(file.path) || awaitsAtTopLevel || (hasModuleSyntax && (needsEsm || !isTypeScript));
}

/** With "type" removed, Node detects ESM by syntax. A package.json at the root stops it from looking higher up. */
async function packageFiles({ data = [] }: Work): Promise<[string, string][]> {
  const own = data.filter(({ path }) => posix.basename(path) === "package.json");
  const rewritten = own.map(async (file): Promise<[string, string]> => {
    const { type: _type, ...rest } = await readJson(file);
    return [file.path, JSON.stringify(rest)];
  });
  return [["package.json", "{}"], ...(await Promise.all(rewritten))];
}
