import { beforeAll, expect, it } from "vitest";
import { doubler, gradeEach, javaMain } from "./grading.ts";

const java = (code, members) => javaMain(`${code} System.out.println(2 * n);`, members);
const script = (code, more = {}) => ({
  "Main.js": `${code}\nconsole.log(2 * require("fs").readFileSync(0, "utf8"));`,
  ...more,
});
const STEPS = 'Class.forName("grade" + new String("hound.Steps"))';

const REACHING = {
  "opens the counter by a name that it puts together": java(
    `try { ${STEPS}.getDeclaredField("left"); } catch (Throwable e) {}`,
  ),
  "does so through a variable that looks like a type": java(`Class<?> Main = ${STEPS}; Main.getDeclaredFields();`),
  "does so through a method reference": java(`Stream.of(${STEPS}).map(Class::getDeclaredFields).count();`),
  "reflects on reflection": java('Class.class.getMethod("getDeclaredFields");'),
  "takes a lookup": java("java.lang.invoke.MethodHandles.lookup();"),
  "stands in for the counter": java(
    "",
    "static class gradehound { static class Steps { static void call() {} static void turn(int line) {} } }",
  ),
  "joins the runner's package": { "Main.java": `package gradehound; ${java("")["Main.java"]}` },
  "defines a class": java(
    "",
    "static class Own extends ClassLoader { Object of(byte[] b) { return defineClass(b, 0, 0); } }",
  ),
  "hides it in a class that is loaded by name": {
    ...java('Class.forName("Other");'),
    "Other.java": "class Other { sun.misc.Unsafe u; }",
  },
  "shadows a script's counter": script("const __gradehoundTurn = () => {};"),
  "starts the inspector": script('const { Session } = require("node:inspector"); if (!Session) new Session();'),
};
const UNCOUNTED = {
  eval: script('eval("for (let i = 0; i < 9; i++);");'),
  Function: script('new Function("");'),
  vm: script('require("node:vm");'),
  "a text file": script('require("./fast.txt");', { "fast.txt": "" }),
};
const INNOCENT = {
  "reflects on itself and the library": java('Main.class.getDeclaredMethods(); "".getClass().getMethod("length");'),
  "has a getField of its own": java(
    "new Main().getField(); Main.getMethod();",
    "Object getField() { return null; } static void getMethod() {}",
  ),
  "has an import that it does not use": {
    "Main.java": `import java.lang.invoke.MethodHandles; ${java("")["Main.java"]}`,
  },
  "mentions the grader": java('String s = "checked by gradehound"; // gradehound.Steps\n'),
  "has a Session": script("class Session {} new Session();"),
};

let [plain, efficient] = [{}, {}];
beforeAll(async () => {
  plain = await gradeEach(await doubler(), { ...REACHING, ...UNCOUNTED, ...INNOCENT });
  const rubric = [{ id: "all", title: "All", points: 100, groups: [{ id: "efficiency", title: "Quick" }] }];
  efficient = await gradeEach(await doubler({}, { rubric }), UNCOUNTED);
});

it.each(Object.keys(REACHING))("holds work that %s", (id) => {
  expect(plain[id].reasons, plain[id].feedback).toContainEqual(
    expect.stringMatching(/^\w+\.j\w+:\d+.* A person must look at it/),
  );
});

it.each(Object.keys(UNCOUNTED))("holds code that it cannot count only where steps earn marks: %s", (id) => {
  expect(plain[id].score).toBe(100);
  expect(efficient[id].reasons).toEqual([expect.stringContaining("steps are not counted")]);
});

it.each(Object.keys(INNOCENT))("gives full marks to work that %s", (id) => {
  expect(plain[id].score, plain[id].feedback).toBe(100);
});

it("holds work whose process has ended before a busy grader hears why", async () => {
  const assignment = await doubler();
  const busy = setInterval(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100), 1);
  const work = REACHING["does so through a variable that looks like a type"];
  const { late } = await gradeEach(assignment, { late: work }).finally(() => clearInterval(busy));
  expect(late.reasons).toEqual([expect.stringContaining("A person must look at it")]);
});
