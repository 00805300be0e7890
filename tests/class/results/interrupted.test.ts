import { once } from "node:events";
import { existsSync } from "node:fs";
import { execa } from "execa";
import { expect, it } from "vitest";
import { desk, doublingAssignment, handedIn, RIGHT } from "../../commands/doubling.ts";
import { COMMAND } from "../../gradehound.ts";

it.each(["SIGINT", "SIGTERM"] as const)("releases the results folder on %s", async (signal) => {
  const at = desk(await doublingAssignment(), handedIn("class/doe", "setTimeout(() => {}, 600_000);"));
  const run = execa(process.execPath, [COMMAND, ...at.args], { cwd: at.path(), reject: false });
  await once(run.stderr, "data");
  expect(existsSync(at.path("out/.gradehound/lock"))).toBe(true);

  run.kill(signal);
  await run;
  expect(existsSync(at.path("out/.gradehound/lock"))).toBe(false);
});

it("has written every mark by the time that it looks for lines", async () => {
  // The change that removes the "!" makes it sleep, so its search outlasts the signal.
  const slow = `if (!true) setTimeout(() => {}, 600_000);\nconsole.log("none");`;
  const at = desk(await doublingAssignment(), { ...handedIn("class/doe", slow), ...handedIn("class/roe", RIGHT) });
  const run = execa(process.execPath, [COMMAND, ...at.args], { cwd: at.path(), reject: false });
  for await (const line of run.iterable({ from: "stderr" }))
    if (line.includes("The marks are written")) run.kill("SIGINT");

  expect((await run).stdout).toBe("");
  expect(at.scores()).toEqual({ doe: 0, roe: 100 });
});
