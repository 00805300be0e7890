import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import { type BuildFailure, build, type Plugin } from "esbuild";
import { InputError, messageOf } from "../../errors.ts";
import { installed } from "../../installation.ts";
import type { Assignment } from "../assignment.ts";

/** Resolves the import "gradehound" to this installation, without putting its path into the bundle. */
export const offerHelpers: Plugin = {
  name: "gradehound",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^gradehound$/ }, ({ path }) => ({ path, namespace: "helpers", sideEffects: false }));
    onLoad({ filter: /^/, namespace: "helpers" }, () => ({ contents: readFileSync(installed("dist", "plugin.js")) }));
  },
};

/** A plug-in with all that it imports, as CommonJS. Node 20 cannot load TypeScript itself. */
export async function bundlePlugin({ folder }: Pick<Assignment, "folder">, path: string): Promise<string> {
  try {
    const { outputFiles } = await build({
      absWorkingDir: folder,
      entryPoints: [join(folder, path)],
      bundle: true,
      write: false,
      format: "cjs",
      platform: "node",
      target: "node20",
      plugins: [offerHelpers],
      tsconfigRaw: {},
      logLevel: "silent",
    });
    return outputFiles[0]?.text ?? "";
  } catch (error) {
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    const where = first?.location ? `${join(folder, first.location.file)}:${first.location.line}` : join(folder, path);
    throw new InputError(`${where}: ${first?.text ?? messageOf(error)}`);
  }
}

/** The default export of one of the assignment's plug-ins. They are the instructor's code, and are trusted. */
export async function loadPlugin<T>(assignment: Pick<Assignment, "folder">, path: string): Promise<T> {
  const filename = join(assignment.folder, path);
  const module: { exports: { default?: T } } = { exports: {} };
  compileFunction(await bundlePlugin(assignment, path), ["module", "require"], { filename })(
    module,
    createRequire(filename),
  );
  if (module.exports.default === undefined) throw new InputError(`${filename}:1: a plug-in needs a default export.`);
  return module.exports.default;
}
