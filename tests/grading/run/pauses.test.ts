import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { hasJars, JUNIT4, labFrom } from "../../unit-tests/projects.ts";
import { doubler, gradeEach, javaMain } from "../grading.ts";

const python = (seconds, result) => ({
  "main.py": `from time import sleep\nn = int(input())\nif n == 2:\n    sleep(${seconds})\nprint(${result})`,
});

/** Each pauses on one case, for longer than the time limit. */
const RIGHT = {
  Java: javaMain(
    "if (n == 2) { Thread.sleep(5000); java.util.concurrent.TimeUnit.SECONDS.sleep(5); } System.out.println(2 * n);",
  ),
  Python: python(5, "2 * n"),
  "Python, with asyncio,": {
    "main.py": "import asyncio\nn = int(input())\nprint(asyncio.run(asyncio.sleep(5 * (n == 2), 2 * n)))",
  },
  JavaScript: {
    "Main.js": `const n = Number(require("fs").readFileSync(0, "utf8")), pause = n === 2 ? 5000 : 0;
      setTimeout(() => require("node:timers/promises").setTimeout(pause, 2 * n).then(console.log), pause);`,
  },
};

let reports = {};
beforeAll(async () => {
  const asleepInJava = javaMain(
    "if (n == 2) java.util.concurrent.TimeUnit.SECONDS.sleep(20); System.out.println(2 * n);",
  );
  const works = { ...RIGHT, wrong: python(5, "2 * n + (n == 2)"), asleep: python(20, "2 * n"), asleepInJava };
  reports = await gradeEach(await doubler({ seconds: 0.5 }, { scoring: "proportional" }), works);
});

it.each(Object.keys(RIGHT))("gives full marks to a program in %s that pauses for effect", (language) => {
  expect(reports[language].score).toBe(100);
});

it.skipIf(!hasJars)("shortens pauses under unit tests, unless those may time the work", async () => {
  const bell = (body) => ({
    "Bell.java": `class Bell { static int tick() throws Exception { ${body} return 1; } }`,
  });
  const scoreUnder = async (check) => {
    const test = `public class BellTest { @org.junit.Test public void ticks() throws Exception { Bell.tick(); ${check} } }`;
    const { lab } = await labFrom({ "BellTest.java": test }, bell(""), [JUNIT4]);
    const settings = JSON.parse(readFileSync(join(lab, "assignment.json"), "utf8"));
    writeFileSync(join(lab, "assignment.json"), JSON.stringify({ ...settings, limits: { seconds: 0.5 } }));
    return (await gradeEach(lab, { pausing: bell("Thread.sleep(5000);") })).pausing.score;
  };

  expect([await scoreUnder(""), await scoreUnder("System.nanoTime();")]).toEqual([100, 0]);
});

it("tells one that pauses of its wrong answer, and one that sleeps for 20 seconds of the time limit", () => {
  const faultOf = ({ score, failures }) => [score, failures[0].example.fault?.kind];

  expect([reports.wrong, reports.asleep, reports.asleepInJava].map(faultOf)).toEqual([
    [50, undefined],
    [50, "timeout"],
    [50, "timeout"],
  ]);
});
