import { beforeAll, describe, expect, it } from "vitest";
import { describeChange } from "../../../harness/views/near-misses.ts";
import { edited, hasJars, JUNIT4 } from "../../unit-tests/projects.ts";
import { explainEach, gradeClass, lab } from "../grading.ts";
import { labWithoutReference } from "./without-reference.ts";

const TESTS = {
  "RollTest.java": `import static org.junit.Assert.*; import org.junit.Test;
public class RollTest {
  @Test public void two() { assertEquals("Roll:\\nAl\\nBo", Roll.of("Al", "Bo")); }
  @Test public void three() { assertEquals("Roll:\\nCy\\nDi\\nEd", Roll.of("Cy", "Di", "Ed")); }
  @Test public void blanks() {
    String[] names = {"Al", null, "Al"};
    assertEquals(2, Roll.count(names, "Al"));
    assertEquals(1, Roll.place(names, null));
  }
}`,
};
const SOLUTION = {
  "Roll.java": `import java.util.Objects;
public class Roll {
  static String of(String... names) {
    String text = "Roll:\\n";
    for (String name : names) text += name + "\\n";
    return text.trim();
  }
  static int count(String[] names, String wanted) {
    int count = 0;
    for (String name : names) if (Objects.equals(name, wanted)) count++;
    return count;
  }
  static int place(String[] names, String wanted) {
    for (int i = 0; i < names.length; i++) if (Objects.equals(names[i], wanted)) return i;
    return -1;
  }
}`,
};

describe.runIf(hasJars)("in a Java lab that returns texts", () => {
  let reports = {};
  beforeAll(async () => {
    reports = await gradeClass(await labWithoutReference(TESTS, SOLUTION, [JUNIT4]), {
      untrimmed: edited(SOLUTION, [".trim()", ""]),
      windows: edited(SOLUTION, ["Roll:\\n", "Roll:\\r\\n"]),
      nulls: edited(
        SOLUTION,
        ["Objects.equals(name, ", "name.equals("],
        ["Objects.equals(names[i], ", "names[i].equals("],
      ),
    });
  });

  it("finds a line break too many at the end", () => {
    expect(reports.untrimmed.nearMiss?.changes.map(describeChange)).toEqual([
      'Roll.java:6: "return text;" to "return text.stripTrailing();"',
    ]);
  });

  it("names a Windows line end", () => {
    expect(reports.windows.feedback).toContain('The text on line 4 has "Roll:\\r\\n" in place of "Roll:\\n".');
  });

  it("shows the difference once", () => {
    expect(reports.untrimmed.feedback).toMatch(/not as expected.*\+ ⟦blank line⟧/s);
    expect(reports.untrimmed.feedback).not.toContain("but was");
  });

  it("finds equals on what may be null, in two methods at once", () => {
    expect(reports.nulls.suspects?.map(({ line }) => line)).toEqual([10, 14]);
  });
});

it("does not call a text misworded that is right, and only printed at the wrong time", async () => {
  const start = 'const choice = require("fs").readFileSync(0, "utf8"); console.log("Menu");\n';
  const right = `${start}console.log(choice === "c" ? "No such choice" : "No items yet");`;
  const folder = await lab(right, { "public/a.in": "a", "public/b.in": "b", "public/c.in": "c" });
  const work = { "Main.js": `${start}if (choice === "c") null.x;\nconsole.log("No such choice");` };
  const { feedback, score } = (await explainEach(folder, { work })).work;

  expect(score).toBe(0);
  expect(feedback).not.toContain("The text on line 3");
});
