import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import { openCaseFile } from "../assignment/case-file.ts";
import type { Stage } from "../assignment/plugin/types.ts";
import { referenceWork, workIn } from "../authoring/samples.ts";
import { InputError } from "../errors.ts";
import { withPlayers } from "../grading/run/players.ts";
import { withWorkers } from "../grading/workers.ts";
import { sayIfUnconfined } from "../sandbox/notice.ts";
import { printable } from "../text/printable.ts";

// A file of the user's own has no golden to measure by, so these only stop runaways.
const STEPS = { module: 1e8, tests: 1e8, program: 2e9 };
const LIMITS = { seconds: 60, memoryMegabytes: 1024, outputKilobytes: 128 * 1024 };

/** Lends a game its players: the submission at `path`, or the reference, or in a kit the student's own work. */
export async function stageGame<T>(
  graded: Assignment,
  path: string | undefined,
  play: (stage: Stage) => Promise<T>,
): Promise<T> {
  const assignment = { ...graded, limits: { ...graded.limits, ...LIMITS } };
  const isReference = path === undefined && assignment.reference !== undefined;
  const work = await (isReference ? referenceWork(assignment) : workIn(path ?? ".", assignment));
  const stage: Omit<Stage, "player"> = {
    isReference,
    isChosen: path !== undefined,
    open: (file) => openCaseFile(file),
    print: (text) => process.stdout.write(printable(text.replaceAll("\r\n", "\n"))),
    async display(title, data) {
      const [{ loadPages }, { showPage }] = await Promise.all([
        import("../views/pages/render.ts"),
        import("../views/pages/show.ts"),
      ]);
      const page = join(mkdtempSync(join(tmpdir(), `${assignment.name}-`)), "game.html");
      writeFileSync(page, (await loadPages(assignment)).gamePage(title, data));
      showPage(page);
    },
    refuse(cause) {
      throw new InputError(cause);
    },
  };
  return withWorkers(assignment, "if-available", async (workers) => {
    if (!isReference) sayIfUnconfined(await workers.isolation);
    return withPlayers(
      await workers.build(work),
      STEPS[assignment.kind],
      (player) => play({ ...stage, player }),
      debuggingLines(),
    );
  });
}

/** Passes on what a module prints, up to a point: an endless loop may be printing. */
function debuggingLines(): (text: string) => void {
  let room = 256 * 1024;
  return (text) => {
    if (room <= 0) return;
    room -= text.length;
    process.stderr.write(
      printable(text.replaceAll("\r\n", "\n")) + (room <= 0 ? "\n[further prints are not shown]\n" : ""),
    );
  };
}
