import { expect, it } from "vitest";
import { changeSettings } from "../../authoring/folders.ts";
import { gradehound } from "../../gradehound.ts";
import { labWith, RULE, rubricWith } from "./labs.ts";

it.each([
  [{ in: "power", avoids: ["recursion"] }, "the reference breaks the rule"],
  [{ in: "pwoer", avoids: ["loop"] }, "There is no function or class called pwoer"],
  [{ in: "power" }, "the rule names nothing"],
  [{ avoids: ["loops"] }, '"loops" names nothing'],
  [{ avoids: ["Math.pow()"] }, '"Math.pow()" names nothing'],
  [{ avoids: ["Math.pwo"] }, 'The nearest name is "Math.pow"'],
])("refuses the rule %j", async (rule, cause) => {
  const folder = await labWith(RULE);
  changeSettings(folder, (settings) => Object.assign(settings, { rubric: rubricWith(rule) }));

  expect(await gradehound(["golden", folder])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(cause) });
});

it("only warns of a name that no library here has, and says nothing of one that any language has", async () => {
  const folder = await labWith(RULE);
  const avoids = ["Math.hypot", "Math.floorMod", "heapq.heappush", "numpy"];
  changeSettings(folder, (settings) => Object.assign(settings, { rubric: rubricWith({ avoids }) }));
  const { exitCode, stderr } = await gradehound(["golden", folder]);

  expect([exitCode, stderr.match(/avoids ".*?"/g)]).toEqual([0, ['avoids "numpy"']]);
});
