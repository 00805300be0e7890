import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { type BuildFailure, build } from "esbuild";
import type { Assignment } from "../../assignment/assignment.ts";
import { offerHelpers } from "../../assignment/plugin/bundle.ts";
import { GraderError, InputError, messageOf } from "../../errors.ts";
import { installed } from "../../installation.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import { scopeReplayStyles } from "./replay-styles.ts";

export type PageKind = "class" | "marking" | "student" | "game";

export interface Bundle {
  script: string;
  style: string;
}

/** Joins one of the pages that `npm run build` left in dist/ with the assignment's replay. */
export async function bundlePage(kind: PageKind, { folder, replay }: Assignment): Promise<Bundle> {
  const replayPath = replay && resolve(folder, replay);
  const { outputFiles } = await build({
    stdin: {
      contents: [
        `import "./${kind}.css";`,
        `import { start } from "./${kind}.js";`,
        replayPath ? `import Replay from ${JSON.stringify(replayPath)}; start(Replay);` : "start();",
      ].join("\n"),
      resolveDir: installed("dist", "pages"),
    },
    // An alias resolves from the working folder, so a replay anywhere on disk shares the page's one copy of Preact.
    absWorkingDir: installed(),
    alias: { preact: "preact" },
    define: { LANGUAGE_TITLES: JSON.stringify(Object.fromEntries(LANGUAGES.map(({ name, title }) => [name, title]))) },
    plugins: [offerHelpers, scopeReplayStyles(realpathSync(installed("dist", "pages")))],
    tsconfigRaw: {},
    jsx: "automatic",
    jsxImportSource: "preact",
    bundle: true,
    minify: true,
    target: "es2022",
    outfile: "page.js",
    write: false,
    logLevel: "silent",
  }).catch((failure: BuildFailure) => {
    throw errorFor(failure, replayPath);
  });
  const output = (ending: string): string => outputFiles.find((file) => file.path.endsWith(ending))?.text ?? "";
  return { script: output(".js"), style: output(".css") };
}

function errorFor(failure: BuildFailure, replayPath: string | undefined): Error {
  const [first] = failure.errors ?? [];
  const at = first?.location;
  if (at && replayPath) {
    if (!at.file.endsWith("<stdin>"))
      return new InputError(`${resolve(installed(), at.file)}:${at.line}: ${first.text}.`);
    if (at.lineText.startsWith("import Replay")) {
      return new InputError(`${replayPath}: "replay" must name a file whose default export is a Preact component.`);
    }
  }
  return new GraderError(`The pages could not be built: ${messageOf(failure)}`);
}
