/** One small lab in each language: a ticket's price by age, and a word for a count. */
import { join } from "node:path";
import { succeed } from "../authoring/folders.ts";
import { builtOnce } from "../built-once.ts";
import { folderWith } from "../gradehound.ts";
import { below, JUNIT4, JUNIT5, newCommand } from "../unit-tests/projects.ts";

export const PRICES = [
  [3, 0],
  [4, 12],
  [30, 12],
  [64, 12],
  [65, 7],
];

/** `test` is one test with these statements, `file` a file of tests, and `equal` an assertion. */
export const LANGUAGES = {
  java: {
    libraries: [JUNIT5, JUNIT4],
    solution: {
      "zoo/Tickets.java": `package zoo;
public class Tickets {
  public static int price(int age) {
    return age < 4 ? 0 : reduced(age);
  }
  private static int reduced(int age) {
    return age >= 65 ? 7 : 12; // the-solution
  }
}`,
    },
    path: "TicketsTest.java",
    call: (age) => `Tickets.price(${age})`,
    equal: (actual, due) => `Assertions.assertEquals(${due}, ${actual});`,
    test: (name, body) => `  @Test void ${name}() throws Exception { ${body} }`,
    file: (tests) => `package zoo; import org.junit.jupiter.api.*; class TicketsTest {\n${tests.join("\n")}\n}`,
  },
  python: {
    libraries: [],
    solution: {
      "tickets.py": `def price(age):
    return 0 if age < 4 else reduced(age)

def reduced(age):
    return 7 if age >= 65 else 12  # the-solution
`,
    },
    path: "test_tickets.py",
    call: (age) => `tickets.price(${age})`,
    equal: (actual, due) => `self.assertEqual(${actual}, ${due})`,
    test: (name, body) => `    def test_${name}(self): ${body}`,
    file: (tests) => `import os, unittest, tickets\nclass Prices(unittest.TestCase):\n${tests.join("\n")}\n`,
  },
  typescript: {
    libraries: [],
    solution: {
      "tickets.ts": `export function price(age: number): number {
  return age < 4 ? 0 : reduced(age);
}
const reduced = (age: number): number => (age >= 65 ? 7 : 12); // the-solution
`,
    },
    path: "tickets.test.ts",
    call: (age) => `price(${age})`,
    equal: (actual, due) => `expect(${actual}).toBe(${due});`,
    test: (name, body) => `test("${name}", () => { ${body} });`,
    file: (tests) => `import fs from "node:fs"; import { price } from "../src/tickets";\n${tests.join("\n")}\n`,
  },
};

/** A file with a test for each price, and then one for each of `bodies`. */
export function testsOf(language, prices = PRICES, ...bodies) {
  const { path, call, equal, test, file } = LANGUAGES[language];
  const tests = prices.map(([age, due]) => test(`age${age}`, equal(call(age), due)));
  return { [path]: file([...tests, ...bodies.map((body, i) => test(`own${i}`, body))]) };
}

export const projectIn = (language, files = {}) =>
  folderWith({ ...below("test", testsOf(language)), ...below("src", LANGUAGES[language].solution), ...files });

export const commandFor = (language, what) => [...newCommand(LANGUAGES[language].libraries), "--students-write", what];

export const labIn = (language, what) =>
  builtOnce(["students write", language, what], async () => {
    const cwd = projectIn(language);
    await succeed(commandFor(language, what), { cwd });
    return join(cwd, "lab");
  });
