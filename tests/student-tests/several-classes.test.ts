import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { read, succeed } from "../authoring/folders.ts";
import { folderWith } from "../gradehound.ts";
import { gradeEach } from "../grading/grading.ts";
import { below, edited, hasJars, JUNIT5, newCommand } from "../unit-tests/projects.ts";

const GIVEN = { "club/Member.java": "package club; public class Member { public int age; }" };
const CODE = {
  ...GIVEN,
  "club/Door.java": `package club; import club.errors.TooYoung;
public class Door {
  public static int fee(Member member) {
    if (member.age < 18) throw new TooYoung();
    return 5;
  }
}`,
  "club/errors/TooYoung.java": "package club.errors; public class TooYoung extends RuntimeException {}",
};
const TESTS = {
  "DoorTest.java": `package club; import club.errors.TooYoung; import org.junit.jupiter.api.*;
class DoorTest {
  Member aged(int age) { Member one = new Member(); one.age = age; return one; }
  @Test void pays() { Assertions.assertEquals(5, Door.fee(aged(18))); }
  @Test void older() { Assertions.assertEquals(5, Door.fee(aged(30))); }
  @Test void refuses() { Assertions.assertThrows(TooYoung.class, () -> Door.fee(aged(17))); }
}`,
};

const inOnePackage = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [
      path.replace("errors/", ""),
      text.replace("import club.errors.TooYoung;", "").replace(".errors;", ";"),
    ]),
  );

describe.runIf(hasJars)("a student's Java tests", () => {
  let [graded, slips] = [{}, []];
  beforeAll(async () => {
    const cwd = folderWith({ ...below("test", TESTS), ...below("src", CODE), ...below("starter", GIVEN) });
    await succeed([...newCommand([JUNIT5]), "--starter", "starter", "--students-write", "both"], { cwd });
    const withMaker = edited({ ...CODE, ...TESTS }, [
      "public int age;",
      "public int age; Member() {} Member(int years) { age = years; }",
    ]);
    const works = {
      onePackage: inOnePackage({ ...CODE, ...TESTS }),
      usesChange: edited(withMaker, ["aged(17)", "new Member(17)"]),
      weak: edited(withMaker, ["aged(18)", "aged(40)"]),
    };
    graded = await gradeEach(join(cwd, "lab"), works, "all");
    ({ slips } = JSON.parse(read(cwd, "lab", "faulty-versions.json")));
  });

  it("find a class that the solution keeps in another package", () => {
    expect(graded.onePackage.score, graded.onePackage.feedback).toBe(100);
  });

  it("are held if they rely on a change to a given file, and not if they only miss a version", () => {
    expect(graded.usesChange.reasons).toEqual([expect.stringContaining("changes club/Member.java, which was given")]);
    expect(graded.weak.status).toBe("graded");
  });

  it("miss a version that refuses the youngest valid age, if they do not try that age", () => {
    expect(graded.weak.failures[0].hiddenExample.sketch).toContain("Door.java:4: < became <=");
  });

  it("earn nothing for a version that refuses ordinary ages, which any call would catch", () => {
    expect(slips.filter(({ from }) => from === "<").map(({ to }) => to)).toEqual(["<="]);
  });
});
