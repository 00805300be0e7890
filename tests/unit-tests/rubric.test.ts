import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { changeSettings, copyOf, succeed } from "../authoring/folders.ts";
import { folderWith, gradehound } from "../gradehound.ts";
import { gradeEach } from "../grading/grading.ts";
import { filesIn, kitOf } from "../handout/kits.ts";
import {
  ASSERTJ,
  edited,
  hasJars,
  JAVA_STACK,
  JUNIT5,
  JUPITER_TESTS,
  labFrom,
  SCRIPT_STACK,
  VITEST_TESTS,
} from "./projects.ts";

const item = (id, points, tests) => ({ id, title: id, points, groups: [{ id, title: id, tests }] });

describe.each([
  {
    tests: JUPITER_TESTS,
    solution: JAVA_STACK,
    jars: [JUNIT5, ASSERTJ],
    secret: "shop/SecretTest.java",
    suite: "WithOne",
  },
  { tests: VITEST_TESTS, solution: SCRIPT_STACK, jars: [], secret: "secret.test.ts", suite: "with one" },
])("with $secret hidden", ({ tests, solution, jars, secret, suite }) => {
  if (jars.length > 0 && !hasJars) return it.skip("needs JUnit's jars");
  const SLIP = ["sum += item", "sum = item"];
  const file = Object.keys(solution)[0].split("/").at(-1);
  let lab = "";

  beforeAll(async () => {
    ({ lab } = await labFrom(tests, solution, jars));
    renameSync(join(lab, "public", secret), join(lab, "hidden", secret.split("/").at(-1)));
    changeSettings(lab, (settings) => {
      settings.rubric = [
        item("errors", 10, ["tag:errors"]),
        item("one", 20, [suite]),
        item("sums", 30, ["sums*"]),
        item("large", 15, ["countsTheSecretItem"]),
        item("rest", 25),
      ];
    });
    const samples = [{ edits: [{ file, find: SLIP[0], replace: SLIP[1] }] }];
    writeFileSync(
      join(lab, "mistakes.yaml"),
      JSON.stringify([{ id: "last", title: "Only the last item counts", hint: "Add.", samples }]),
    );
    await succeed(["golden", lab]);
  });

  it("tests are weighed by tag, suite and name, and a known mistake is named beside nothing else", async () => {
    const { slip } = await gradeEach(lab, { slip: edited(solution, [SLIP[0], "sum = 0 + item"]) }, "all");

    expect(slip.items.map(({ score }) => score)).toEqual([10, 20, 0, 15, 25]);
    expect(slip.diagnoses).toMatchObject([{ id: "last" }]);
    expect(slip.feedback).not.toContain("FAIL");
    expect(await succeed(["verify", lab])).toContain("0 failed");
  });

  it("a student learns only how many hidden tests fail", async () => {
    const tells = edited(solution, [
      "size() { return ",
      'size() { if (this.sum() > 999) throw new Error("" + this.sum()); return ',
    ]);
    const { work } = await gradeEach(lab, { work: tells }, "all");

    expect(work.score).toBe(85);
    expect(work.feedback).toContain("Hidden tests that fail: 1 of 1.");
    expect(work.feedback).not.toMatch(/48611|secret/i);
    expect(JSON.stringify(work.failures[0].hiddenExample)).toMatch(/countsTheSecretItem.*48611/);
  });

  it("the kit's rubric does not name a hidden test", async () => {
    const files = Object.entries(filesIn(await kitOf(lab)));

    expect(files.filter(([, bytes]) => bytes.includes("SecretItem")).map(([path]) => path)).toEqual([]);
  });

  it("golden refuses a name that no test has", async () => {
    const copy = copyOf(lab);
    changeSettings(copy, (settings) => settings.rubric[1].groups[0].tests.push("withone2"));

    expect((await gradehound(["golden", copy])).stderr).toMatch(/assignment\.json:\d+: .*no test has "withone2"/);
  });
});

it("makes no kit while the helper of a hidden test is still public", async () => {
  const testOf = (imports, check) =>
    `import { expect, it } from "vitest";\nimport { twice } from "./twice.js";\n${imports}\nit("doubles", () => ${check});`;
  const tests = {
    "open.test.js": testOf("", "expect(twice(1)).toBe(2)"),
    "secret.test.js": testOf('import { pair } from "./pairs.js";', "expect(twice(pair[0])).toBe(pair[1])"),
    "pairs.js":
      'import { readFileSync } from "node:fs";\nexport const pair = JSON.parse(readFileSync("answers.txt", "utf8"));',
    "answers.txt": "[21, 42]",
  };
  const { lab } = await labFrom(tests, { "twice.js": "export const twice = (n) => 2 * n;" }, []);
  const kitAfterHiding = async (name) => {
    renameSync(join(lab, "public", name), join(lab, "hidden", name));
    await succeed(["golden", lab]);
    return gradehound(["kit", lab, folderWith()]);
  };

  expect((await kitAfterHiding("secret.test.js")).stderr).toContain(
    "pairs.js: only the hidden secret.test.js uses this",
  );
  expect(await kitAfterHiding("pairs.js")).toMatchObject({ exitCode: 0 });
});

it("gives students, and their code, only the data that the public tests use", async () => {
  const reading = (...numbers) => `const { readFileSync } = require("fs"); const { twice } = require("./twice");
    for (const n of [${numbers}]) test("case " + n, () => {
      const [x, y] = readFileSync(\`\${__dirname}/data/exam\${n}.txt\`, "utf8").split(" ").map(Number); expect(twice(x)).toBe(y); });`;
  const data = {
    "data/exam1.txt": "1 2",
    "data/exam2.txt": "48611 97222",
    "data/exam3.txt": "3 6",
    "data/key.txt": "48611",
  };
  const tests = { "open.test.js": reading(1, 3), "secret.test.js": reading(2), ...data };
  const { lab } = await labFrom(tests, { "twice.js": "exports.twice = (n) => 2 * n;" });
  renameSync(join(lab, "public/secret.test.js"), join(lab, "hidden/secret.test.js"));
  await succeed(["golden", lab]);
  const kit = Object.entries(filesIn(await kitOf(lab)));
  const tells = 'exports.twice = () => { throw new Error(require("fs").readFileSync("data/exam2.txt", "utf8")); };';
  const { right, peeks } = await gradeEach(
    lab,
    { right: { "twice.js": "exports.twice = (n) => n + n;" }, peeks: { "twice.js": tells } },
    "all",
  );

  expect(kit.flatMap(([path]) => /^public\/data\/.*/.exec(path) ?? [])).toEqual([
    "public/data/exam1.txt",
    "public/data/exam3.txt",
  ]);
  expect(kit.filter(([, bytes]) => bytes.includes("48611")).map(([path]) => path)).toEqual([]);
  expect(right.score).toBe(100);
  expect(peeks.feedback).toContain("ENOENT");
  expect(peeks.feedback).not.toContain("48611");
});
