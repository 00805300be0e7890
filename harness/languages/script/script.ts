import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Assignment, SourceFile } from "../../assignment/assignment.ts";
import { readText } from "../../assignment/case-file.ts";
import { bundlePlugin } from "../../assignment/plugins.ts";
import { cached } from "../../build/cache.ts";
import { type Build, compileFault, type Toolchain } from "../../build/toolchain.ts";
import { installed } from "../../installation.ts";
import type { Work } from "../../intake/submission.ts";
import { nodeRuntime } from "../../sandbox/node.ts";
import { compileScript, type Script } from "./compile.ts";
import { resolveImport, SUPPLIED_FOLDER } from "./imports.ts";
import type { Payload } from "./runner/modules.ts";

/** TypeScript and JavaScript. */
export async function openScript(assignment: Assignment): Promise<Toolchain> {
  const code = readText(installed("dist", "runner.cjs"));
  const folder = await cached("node-runner", [code], (draft) => writeFile(join(draft, "runner.cjs"), code));
  const driver = assignment.drivers?.script && (await bundlePlugin(assignment, assignment.drivers.script));
  const compileSupplied = (files: readonly SourceFile[]): Promise<[string, Script][]> =>
    Promise.all(
      files.map(async ({ path, text }) => {
        const file = { path: `${SUPPLIED_FOLDER}/${path}`, text };
        return [file.path, await compileScript(file, false)];
      }),
    );
  const typescript = await compileSupplied(assignment.supplied.typescript);
  const javascript = await compileSupplied(assignment.supplied.javascript);
  const buildWork = (work: Work): Promise<Build> =>
    build(work, new Map(work.language === "typescript" ? typescript : javascript), driver);

  return {
    runtime: nodeRuntime([join(folder, "runner.cjs")], [folder], assignment.limits.memoryMegabytes),
    build: buildWork,
    outline: async (work) => (await buildWork(work)).outlines,
    close() {},
  };
}

async function build(work: Work, scripts: Map<string, Script>, driver: string | undefined): Promise<Build> {
  const paths = [...scripts.keys(), ...work.files.map((file) => file.path)];
  const scriptAt = async (path: string): Promise<Script> => {
    const text = work.files.find((file) => file.path === path)?.text ?? "";
    const script = scripts.get(path) ?? (await compileScript({ path, text }, true));
    scripts.set(path, script);
    return script;
  };

  const unbuilt: Build["unbuilt"] = {};
  for (const [part, entry] of Object.entries(work.entries)) {
    const used = new Set([entry]);
    for (const path of used) {
      const script = await scriptAt(path);
      if (script.kind === "broken") {
        unbuilt[part] ??= compileFault(script.errors);
        continue;
      }
      for (const name of script.syntax.imports) used.add(resolveImport(name, path, paths) ?? path);
      if (script.syntax.importsUnknown) await Promise.all(paths.map(scriptAt));
    }
  }

  const compiled = [...scripts.values()].filter((script) => script.kind === "compiled");
  const payload: Payload = { entries: work.entries, modules: compiled.map((script) => script.module), driver };
  const own = paths.filter((path) => scripts.has(path) && !path.startsWith(SUPPLIED_FOLDER));
  const outlines = own.map((file) => {
    const script = scripts.get(file);
    return script?.kind === "compiled" ? script.syntax.outline : unreadOutline(file, work);
  });
  return { unbuilt, prelude: `load ${JSON.stringify(payload)}\n`, outlines, locate: (place) => place };
}

/** A file that does not parse may still begin with a header, which is not the mistake. */
function unreadOutline(file: string, work: Work): Build["outlines"][number] {
  const text = work.files.find(({ path }) => path === file)?.text ?? "";
  const comments = [...text.matchAll(/^\s*(?:\/\/(.*)|\/\*([\s\S]*?)\*\/)/gm)].map(
    (match) => match[1] ?? match[2] ?? "",
  );
  return { file, comments, types: [], tokens: { kinds: [], lines: [] } };
}
