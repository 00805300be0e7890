import { beforeAll, describe, expect, it } from "vitest";
import { doubler, gradeEach } from "../grading/grading.ts";

const READ = 'const n = Number(require("fs").readFileSync(0, "utf8"));';
const js = (body) => ({ "Main.js": `${READ}\n${body}` });
const ts = (body, others = {}) => ({ "Main.ts": `${READ}\n${body}`, ...others });

const RIGHT = {
  "loops and functions of every shape": js(`let i = 0
    while (i++ < 2);
    do i--; while (i > 0)
    outer: for (const a of [1]) for (const b in [1]) continue outer
    const pair = (x) => ({ x }), add = a => b => a + b, nothing = () => {}
    class A { constructor(x) { "use strict"; this.x = x } get twice() { return add(this.x)(pair(this.x).x) } }
    class B extends A { constructor(x) { super(x) } *all() { yield this.twice } }
    console.log(...new B(n).all())`),
  "a type error": ts("const twice: string = 2 * n; console.log(twice);"),
  "enums, namespaces and parameter properties":
    ts(`enum By { Two = 2 } namespace Maths { export const times = (a: number) => a * By.Two; }
    class A { constructor(protected x: number) {} } class B extends A { x: number; constructor(public y: number) { super(y); } }
    console.log(Maths.times(new B(n).x));`),
  "imports with and without an extension, in any letter case": ts(
    'import { a } from "./a"; import b from "./lib/B.js"; import { c, type C } from "./lib/c.ts"; import * as d from "./lib"; console.log(a * b * c * d.one * n);',
    {
      "a.ts": "export const a = 2;",
      "lib/b.ts": "export default 1;",
      "lib/c.ts": "export const c = 1; export type C = 1;",
      "lib/index.ts": "export const one = 1;",
    },
  ),
  "a broken file that nothing uses": ts("console.log(2 * n);", { "scratch.ts": "class {" }),
  "a worked-out import": {
    ...js('console.log(require(require("path").join(__dirname, ["twice"][0]))(n));'),
    "twice.js": "module.exports = (x) => 2 * x;",
  },
  "top-level await and readline": {
    "Main.mjs":
      '#!/usr/bin/env node\nimport { createInterface } from "node:readline";\nfor await (const line of createInterface({ input: process.stdin })) console.log(2 * line);',
  },
  "its own require and __dirname": {
    "Main.js": `import { createRequire } from "module"; import { fileURLToPath } from "url";
      const require = createRequire(import.meta.url), __filename = fileURLToPath(import.meta.url);
      if (process.argv[1] === __filename) console.log(2 * require("fs").readFileSync("/dev/stdin"));`,
  },
  "stream events": {
    "Main.js":
      'let all = ""; process.stdin.on("data", (d) => { all += d; }).on("end", () => process.stdout.write(2 * all + "\\n"));',
  },
  "process.exit, with an interval running": js(
    'setInterval(() => console.log("late"), 5); try { console.log(2 * n); process.exit(0); } finally { console.log("after"); }',
  ),
  "printing on exit": js('process.on("exit", () => console.log(2 * n));'),
  "writes to the raw descriptor": js('process.stdout.write(String(2 * n)); require("fs").writeSync(1, "\\n");'),
  "globals, which start afresh": js("total = (globalThis.total ?? 0) + 2 * n; console.log(total);"),
};

describe("a TypeScript or JavaScript program", () => {
  let reports: Awaited<ReturnType<typeof gradeEach>>;
  beforeAll(async () => {
    reports = await gradeEach(await doubler(), {
      ...RIGHT,
      typo: ts("\nlet x = ;"),
      throws: ts('import { f } from "./lib/f";\nf();', {
        "lib/f.ts": "interface A {\n  b: 1;\n}\nexport function f(a?: A) {\n  return a.b;\n}",
      }),
      rejects: js('\nPromise.resolve().then(() => { throw new RangeError("late"); });'),
      innerLoop: js("for (let i = 0; i < 3; i++) {\nwhile (n > 0) {\nfor (let j = 0; j < 9; j++) {}\n}\n}"),
      catchesAll: js("for (;;) try { for (;;) {} } catch {} finally { continue; }"),
      endlessPromises: js("const again = () => Promise.resolve().then(again); again();"),
      missingFile: js('require("./gone");'),
      failsAtTheEnd: js("console.log(2 * n); process.exitCode = 1;"),
    });
  });

  it.each(Object.keys(RIGHT))("gets full marks with %s", (id) => {
    expect(reports[id].score, reports[id].feedback).toBe(100);
  });

  it.each([
    ["typo", "Main.ts:3: Unexpected token"],
    ["throws", "lib/f.ts:5: Your code threw TypeError: Cannot read properties of undefined"],
    ["rejects", "Main.js:3: Your code threw RangeError: late"],
    ["innerLoop", "Main.js:3: Your code was stopped after"],
    ["catchesAll", "Main.js:2: Your code was stopped after"],
    ["endlessPromises", "Main.js:2: Your code was stopped after"],
    ["missingFile", 'Main.js:2: Your code threw Error: Cannot find "./gone"'],
    ["failsAtTheEnd", "with exit status 1"],
  ])("is told what happened in %s", (id, message) => {
    expect(reports[id].score).toBe(0);
    expect(reports[id].feedback).toContain(message);
  });
});
