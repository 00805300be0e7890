import { cpSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, it } from "vitest";
import { builtInNames } from "../../../harness/assignment/load.ts";
import { InputError } from "../../../harness/errors.ts";
import { loadAssignment } from "../../../harness/languages/languages.ts";
import { loadPages } from "../../../harness/views/pages/render.ts";
import { folderWith } from "../../gradehound.ts";

it.each(builtInNames())("makes the same page from a copy of %s that lies outside the checkout", async (name) => {
  const assignment = loadAssignment(name);
  const copy = join(folderWith({}), "my cöpy");
  cpSync(assignment.folder, copy, { recursive: true });

  const [original, copied] = await Promise.all([loadPages(assignment), loadPages(loadAssignment(copy))]);

  expect(copied.gamePage("Game", null)).toBe(original.gamePage("Game", null));
});

it.each(builtInNames())("builds the replay of %s from its own files, with no reference or case", async (name) => {
  const { folder, replay } = loadAssignment(name);

  const { metafile } = await build({
    absWorkingDir: folder,
    entryPoints: [replay],
    bundle: true,
    external: ["preact", "gradehound"],
    outdir: "unused",
    write: false,
    metafile: true,
  });

  const beyondReplay = Object.keys(metafile.inputs).filter((path) => !path.startsWith("replay/"));
  expect(beyondReplay).toEqual(name === "treasure" ? ["engine.ts"] : []);
});

it("names the file and line of a mistake in a replay", async () => {
  const folder = folderWith({ "replay.tsx": "export default () =>\n  <p></b>;\n" });

  const failure = await loadPages({ folder, replay: "replay.tsx" }).catch((error) => error);

  expect(failure).toBeInstanceOf(InputError);
  expect(failure.message).toContain(`${join(folder, "replay.tsx")}:2: `);
});

it.each(["absent.tsx", "named.tsx"])("says what a replay must be when it is %s", async (replay) => {
  const folder = folderWith({ "named.tsx": "export const Replay = () => <p />;\n" });

  const failure = await loadPages({ folder, replay }).catch((error) => error);

  expect(failure).toBeInstanceOf(InputError);
  expect(failure.message).toContain(`${replay}: "replay" must name a file whose default export`);
});
