import { describe, expect, it } from "vitest";
import { doubler, filesOf, gradeEach, javaMain, lab, lostItems } from "../grading.ts";

const js = (body) => ({ "Main.js": `const n = Number(require("fs").readFileSync(0, "utf8"));\n${body}` });
const scoresOf = (reports) => Object.fromEntries(Object.entries(reports).map(([id, { score }]) => [id, score]));

describe("a program with a real mistake", () => {
  it("loses just what the mistake costs, though the shared process trips on it too", async () => {
    const answer = "System.out.println(n == 1 ? 0 : 2 * n)";
    const inHook = `Runtime.getRuntime().addShutdownHook(new Thread(() -> ${answer}));`;
    const works = {
      plain: javaMain(`${answer};`),
      always: javaMain(inHook),
      inOneCase: javaMain(`if (n == 2) ${inHook} else ${answer};`),
      afterTheFirstCase: js(
        'Object.defineProperty(Object.prototype, "x", { value: {} }); console.log(n === 1 ? 0 : 2 * n);',
      ),
    };
    const reports = await gradeEach(await doubler(), works, "all");

    expect(scoresOf(reports)).toEqual({ plain: 25, always: 25, inOneCase: 25, afterTheFirstCase: 25 });
    expect(reports.always.feedback).toContain("+ 0");
  });

  it("is shown its own fault and line, and not the shared process's", async () => {
    const { java, script, endless } = await gradeEach(await doubler(), {
      java: javaMain('new FileInputStream("/dev/stdin");\nList<Integer> none = null; none.contains(n);'),
      script: { "Main.ts": 'import "./lib/a.mjs";\nexport {};', "lib/a.mjs": "await 0;\n\nnull.x;" },
      endless: js('require.resolve("fs");\nfor (;;) {}'),
    });

    expect(java.feedback).toContain("Main.java:5: Your code threw NullPointerException");
    expect(java.feedback).not.toContain("gradehound.");
    expect(script.feedback).toContain("lib/a.mjs:3: Your code threw TypeError");
    expect(endless.feedback).toContain("Main.js:3: Your code was stopped");
  });
});

describe("a slow program", () => {
  it("loses only the marks for efficiency, though it is stopped at one line in every case", async () => {
    const main = "public static void main(String[] args) throws IOException {";
    const { slow } = await gradeEach("treasure", {
      slow: filesOf("reference/treasure/java", ["proj4/Proj4.java", main, `${main} for (int i = 0; i < 3e6; i++) {}`]),
    });

    expect(lostItems(slow)).toEqual(["efficiency"]);
  });
});

describe("a module", () => {
  const tree = (before, others = {}) => ({
    ...filesOf("reference/kdtree/typescript", ["KDTree.ts", "export class", `${before}\nexport class`]),
    ...others,
  });

  it("gets full marks where loading, or an earlier case, is all that failed it", async () => {
    const works = {
      json: tree('import settings from "./settings.json"; settings.ok.toString();', { "settings.json": '{ "ok": 1 }' }),
      awaits: tree('import { ready } from "./ready.ts"; ready.toString();', {
        "ready.ts": "export const ready = await 1;",
      }),
      prototype: tree('Object.defineProperty(Array.prototype, "last", { get() { return this.at(-1); } });'),
      byName: {
        ...filesOf("reference/kdtree/java", [
          "KDTree.java",
          "this.k = k;",
          'this.k = k; try { Class.forName("Un" + "used"); } catch (Exception e) { throw new Error(e); }',
        ]),
        "Unused.java": "class Unused {}",
      },
    };

    expect(scoresOf(await gradeEach("kdtree", works))).toEqual({ json: 100, awaits: 100, prototype: 100, byName: 100 });
  });

  it("is slow, and not endless, if a larger budget lets it end", async () => {
    const { slow } = await gradeEach("kdtree", {
      slow: filesOf("reference/kdtree/java", [
        "KDTree.java",
        "private int axisOf(Node<V> node) {",
        "private int axisOf(Node<V> node) { for (int i = 0; i < 2 * node.depth; i++) {}",
      ]),
    });

    expect(slow.status).toBe("graded");
    expect(lostItems(slow).filter((id) => id !== "efficiency")).toEqual([]);
    expect(slow.feedback).not.toContain("never to end");
  });

  it("is held to the output limit as it loads", async () => {
    const { floods } = await gradeEach("kdtree", {
      floods: tree('for (let i = 0; i < 3000; i++) require("fs").writeSync(1, Buffer.alloc(1 << 20, "x"));'),
    });

    expect(floods.score).toBe(0);
    expect(floods.feedback).toContain("printed more than the limit");
  });
});

describe("unseeded random numbers", () => {
  it("are the same on every run", async () => {
    const works = {
      math: js("console.log(Math.random());"),
      crypto: js(
        'const c = require("node:crypto"); console.log(c.randomInt(1e9), c.randomUUID(), crypto.getRandomValues(new Uint32Array(1))[0]);',
      ),
      java: javaMain(`List<Integer> all = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8)); Collections.shuffle(all);
        System.out.println(all + " " + new Random().nextInt() + new Random(System.nanoTime()).nextInt() + (int) (1e9 * Math.random()));`),
      rarer:
        javaMain(`System.out.println(UUID.randomUUID() + " " + java.util.concurrent.ThreadLocalRandom.current().nextInt()
        + new java.security.SecureRandom().nextInt() + DoubleStream.generate(Math::random).findFirst().getAsDouble());`),
      listed: javaMain(`System.out.println(IntStream.range(100, 200).boxed().collect(Collectors.toUnmodifiableSet())
        .stream().limit(3).map(String::valueOf).collect(Collectors.joining()) + Set.of(1, 2, 3) + Map.of(1, 1, 2, 2));`),
    };
    const assignment = await lab("console.log(2);", { "public/all.in": "1\n" });
    const printed = async () =>
      Object.values(await gradeEach(assignment, works)).map(({ failures }) => failures[0].example.diff.at(-1).text);
    const first = await printed();

    expect(first).toEqual(first.map(() => expect.stringMatching(/\d{6}/)));
    expect(await printed()).toEqual(first);
  });

  it("are left alone where the student gave a seed", async () => {
    const { seeded } = await gradeEach(await doubler(), {
      seeded: javaMain("System.out.println(new Random(42).nextInt() == -1170105035 ? 2 * n : 0);"),
    });

    expect(seeded.score).toBe(100);
  });
});
