import { it } from "vitest";
import { workIn } from "../../../harness/authoring/samples.ts";
import { SHARED, withSessions } from "../../../harness/grading/sessions/ways.ts";
import { FOR_TRIALS } from "../../../harness/grading/suspects/trials.ts";
import { withWorkers } from "../../../harness/grading/workers.ts";
import { loadAssignment } from "../../../harness/languages/languages.ts";
import { folderWith } from "../../gradehound.ts";
import { doubler, javaMain } from "../grading.ts";

/** Each pauses twice, for longer than the time limit. */
const PAUSING = {
  Java: javaMain('Thread.sleep(5000); java.util.concurrent.TimeUnit.SECONDS.sleep(5); System.out.println("done");'),
  Python: { "main.py": 'import time\nfrom time import sleep\ntime.sleep(5)\nsleep(5)\nprint("done")' },
  JavaScript: {
    "Main.js": 'setTimeout(() => require("node:timers/promises").setTimeout(5000, "done").then(console.log), 5000);',
  },
};

it.concurrent.for(Object.keys(PAUSING))("shortens pauses in %s for the search alone", async (language, { expect }) => {
  const assignment = loadAssignment(await doubler({ seconds: 2 }));
  const [inTrial, whenMarked] = await withWorkers(assignment, "if-available", async ({ build }) => {
    const builtWork = await build(await workIn(folderWith(PAUSING[language]), assignment));
    const runWith = (env) =>
      withSessions({ ...builtWork, start: (job) => builtWork.start({ ...job, env }) }, SHARED, (sessions) =>
        sessions.session("main", { steps: 1000 }).run({ args: [], stdin: "1\n" }),
      );
    return Promise.all([runWith(FOR_TRIALS), runWith({})]);
  });

  expect([inTrial.text, inTrial.fault]).toEqual(["done\n", undefined]);
  expect(whenMarked.fault.kind).toBe("timeout");
});
