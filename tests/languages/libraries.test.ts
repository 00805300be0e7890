import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, it } from "vitest";
import { succeed } from "../authoring/folders.ts";
import { folderWith } from "../gradehound.ts";
import { gradeEach, lab } from "../grading/grading.ts";
import { checkerOf, kitOf } from "../handout/kits.ts";

const IN = `package course;
public class In {
  static final java.util.Scanner input = new java.util.Scanner(System.in);
  public static int next() { return input.nextInt(); }
}`;
const main = (body) => ({
  "Main.java": `import course.In; import java.nio.file.*;
public class Main { public static void main(String[] args) throws Exception {
${body}
} }`,
});
const RIGHT = main(
  'System.out.println(In.next() * Integer.parseInt(Files.readString(Path.of("data/factor.txt")).trim()));',
);

describe("an assignment with a jar and a data file", () => {
  let [folder, jar] = ["", Buffer.alloc(0)];

  beforeAll(async () => {
    const cwd = folderWith({ "In.java": IN });
    await execa("sh", ["-c", "javac -d classes In.java && jar --create --file course.jar -C classes ."], { cwd });
    jar = readFileSync(join(cwd, "course.jar"));
    folder = folderWith({
      "assignment.json": JSON.stringify({
        ...{ version: 1, name: "times", title: "Times", kind: "program", languages: ["java"], reference: "reference" },
        parts: [{ id: "main", title: "Main", entry: "Main" }],
        rubric: [{ id: "all", title: "All", points: 100, groups: [{ id: "all", title: "All" }] }],
        libraries: ["jars/course.jar"],
      }),
      "jars/course.jar": jar,
      "supplied/java/data/factor.txt": "3\n",
      "supplied/java/logo.png": Buffer.from([137, 0, 1]),
      "reference/java/Main.java": RIGHT["Main.java"],
      "public/one.in": "1\n",
      "public/two.in": "2\n",
    });
    await succeed(["golden", folder]);
  });

  it("gives them to every run, in place of the student's copies, and blames the student's own line", async () => {
    const results = await gradeEach(folder, {
      right: RIGHT,
      copies: {
        ...RIGHT,
        "course/In.java": IN.replace("input.nextInt()", "0"),
        "data/factor.txt": "4",
        "lib/course.jar": jar,
      },
      loose: { ...RIGHT, "course.jar": jar },
      greedy: main("In.next();\nIn.next();"),
    });

    expect(Object.values(results).map(({ score }) => score)).toEqual([100, 100, 100, 0]);
    expect(results.greedy.feedback).toContain("Main.java:4: Your code threw NoSuchElementException");
  });

  it("puts them in the kit, where plain javac and java can use them, and pack leaves the jar out", async () => {
    const kit = await kitOf(folder);
    writeFileSync(join(kit, "Main.java"), RIGHT["Main.java"]);
    const byHand = await execa("sh", ["-c", 'javac -cp "lib/*:." Main.java && java -cp "lib/*:." Main'], {
      cwd: kit,
      input: "5",
    });
    const checker = checkerOf(kit);

    expect(byHand.stdout).toBe("15");
    expect(readFileSync(join(kit, ".classpath"), "utf8")).toContain('path="lib/course.jar"');
    expect([(await checker("check times")).exitCode, (await checker("pack times")).exitCode]).toEqual([0, 0]);
    expect(existsSync(join(kit, "logo.png"))).toBe(true);
    expect(readFileSync(join(kit, "times.zip")).includes("course.jar")).toBe(false);
  });
});

it("puts supplied data where a script requires it or reads it", async () => {
  const folder = await lab('console.log(require("./factor.json"));', {
    "supplied/javascript/factor.json": "3",
    "public/one.in": "1",
  });
  const results = await gradeEach(folder, {
    requires: { "src/Main.js": 'console.log(require("./factor.json"));' },
    reads: { "Main.js": 'console.log(require("fs").readFileSync("factor.json", "utf8"));', "factor.json": "4" },
  });

  expect([results.requires.score, results.reads.score]).toEqual([100, 100]);
});
