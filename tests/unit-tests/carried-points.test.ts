import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { rubricFromMarks } from "../../harness/authoring/new/rubric.ts";
import { selectionBy } from "../../harness/authoring/new/test-commands.ts";
import { readAnnotations } from "../../harness/languages/java/junit/annotations.ts";
import { succeed } from "../authoring/folders.ts";
import { folderWith, gradehound } from "../gradehound.ts";
import { gradeEach } from "../grading/grading.ts";
import { edited } from "./projects.ts";

const junit = (label, ...tags) => ({ id: label, title: label, labels: [label, ...tags], path: "" });
const JUNIT = [junit("a.CartTest#adds"), junit("a.CartTest#addsTwice", "tag:slow"), junit("b.TaxTest#rounds")];
const script = (path, title) => ({ id: title, title, labels: [], path });
const SCRIPTS = [
  script("test/cart.test.js", "cart > adds"),
  script("test/cart.test.js", "cart > sums"),
  script("test/tax.test.js", "rounds"),
];

it.each([
  ["mvn -q clean test", JUNIT, [0, 1, 2]],
  ["chmod +x mvnw && ./mvnw test -Dtest=CartTest", JUNIT, [0, 1]],
  ['mvn test -Dtest="CartTest#adds+none, b.Tax*"', JUNIT, [0, 2]],
  ["mvn test '-Dtest=!TaxTest' -Dgroups=slow", JUNIT, [1]],
  ["./gradlew test --tests a.CartTest.adds --tests '*Tax*'", JUNIT, [0, 2]],
  ["gradle test --tests CartTest", JUNIT, [0, 1]],
  ["npm test", SCRIPTS, [0, 1, 2]],
  ["CI=true npm test -- tax", SCRIPTS, [2]],
  ['npx jest ./test/cart.test.js -t "cart s.ms"', SCRIPTS, [1]],
  ["npx vitest run --testNamePattern=rounds", SCRIPTS, [2]],
  ["npx mocha --timeout 5000 'test/**/*.js' --grep adds", SCRIPTS, [0]],
  ["npm run tax", SCRIPTS, [2]],
  ["mvn compile", JUNIT, undefined],
  ["mvn test | grep PASS", JUNIT, undefined],
  ["mocha --grep adds --invert", SCRIPTS, undefined],
  ["jest -t '('", SCRIPTS, undefined],
  ["./check.sh", SCRIPTS, undefined],
])("the command %s runs its own tests", (command, tests, places) => {
  const selects = selectionBy(command, { tax: "jest tax.test" });

  expect(selects && tests.flatMap((test, i) => (selects(test) ? i : []))).toEqual(places);
});

describe("annotations", () => {
  const annotation = (name, values) => ({ name, values, written: Object.keys(values) });
  const rubricOf = (...annotations) =>
    rubricFromMarks(
      JUNIT.map(({ id }, i) => ({ label: id, ...readAnnotations([annotations[i]]) })),
      JUNIT,
    );

  it("of Helsinki's give equal groups", () => {
    const rubric = rubricOf(...["04-01.1", "04-01.2", "04-01.1"].map((value) => annotation("tmc.Points", { value })));

    expect(rubric).toMatchObject([
      {
        points: 100,
        groups: [
          { title: "04-01.1", tests: ["a.CartTest#adds", "b.TaxTest#rounds"] },
          { title: "04-01.2", tests: ["a.CartTest#addsTwice"] },
        ],
      },
    ]);
  });

  it("that all give no points leave the weights equal", () => {
    expect(rubricOf(...JUNIT.map(() => annotation("GradedTest", { max_score: 0 })))).toBeUndefined();
  });

  it.each([
    ["GradedTest", { points: 1, visibility: "VISIBLE" }, false],
    ["GradedTest", { points: 1, visibility: "after_published" }, true],
    ["Unknown", { visibility: "staff" }, true],
    ["course.HiddenTest", {}, true],
  ])("hide what is not plainly visible: %s %j", (name, values, isHidden) => {
    expect(readAnnotations([annotation(name, values)]).isHidden).toBe(isHidden);
  });
});

describe("a Classroom project of scripts", () => {
  const AUTOGRADING = ".github/classroom/autograding.json";
  const GIVEN = 'import { net } from "./cart.js";\nexport const gross = (prices) => 2 * net(prices);';
  const CART = { "cart.js": "export const net = (prices) => prices.reduce((sum, price) => sum + price, 0);" };
  const PROJECT = {
    "package.json": "{}",
    "src/cart.js": CART["cart.js"],
    "src/till.js": GIVEN,
    "starter/till.js": GIVEN,
    "test/till.test.js": `import assert from "node:assert"; import { test } from "node:test"; import { gross } from "../src/till.js";
      test("is free when empty", () => assert.equal(gross([]), 0));
      test("adds one", () => assert.equal(gross([1]), 2));
      test("adds two", () => assert.equal(gross([1, 2]), 6));`,
  };
  const NEW = ["new", "lab", "--tests", "test", "--solution", "src", "--starter", "starter"];

  it("gives each command its points or none, and supplies a given file that uses the work", async () => {
    const tests = [
      { name: "Empty", run: "node --test --test-name-pattern=empty", points: 2 },
      { name: "Adding", run: "npm test -- -t adds", points: 3 },
      { name: "Everything", run: "npm test", points: 5 },
      { name: "Style", run: "./lint.sh", points: 1 },
      { name: "Unpaid", run: "npm test", points: null },
    ];
    const cwd = folderWith({ ...PROJECT, [AUTOGRADING]: JSON.stringify({ tests }) });
    const said = await succeed(NEW, { cwd });
    const { right, slip } = await gradeEach(join(cwd, "lab"), {
      right: CART,
      slip: edited(CART, ["sum + price", "price"]),
    });

    expect(said).toContain('Left out of the rubric: "Style" (points: 1), since its command is not understood');
    expect(said).toContain("Students write: cart.");
    expect([right.score, ...slip.items.map(({ score }) => score)]).toEqual([10, 2, 0, 0]);
  });

  it.each([
    ["{", /autograding.json: this is not JSON/],
    ["[]", /no list of "tests"/],
    ['{ "tests": [{ "points": "many" }] }', /points of test 1 are not a number/],
  ])("is refused for %s", async (text, words) => {
    const { exitCode, stderr } = await gradehound(NEW, { cwd: folderWith({ ...PROJECT, [AUTOGRADING]: text }) });

    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(words)]);
  });
});
