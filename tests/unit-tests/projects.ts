import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { read, succeed } from "../authoring/folders.ts";
import { builtOnce } from "../built-once.ts";
import { folderWith } from "../gradehound.ts";

/** Debian's. Their manifests bring the jars that they need. */
export const [JUNIT4, JUNIT5, ASSERTJ] = ["junit4", "junit-platform-console-standalone", "assertj-core"].map(
  (name) => `/usr/share/java/${name}.jar`,
);

/** Under CI, a missing jar is a failure. */
export const hasJars = Boolean(process.env.CI) || [JUNIT4, JUNIT5, ASSERTJ].every(existsSync);

export const below = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

export const newCommand = (libraries = []) => [
  ...["new", "lab", "--tests", "test", "--solution", "src"],
  ...libraries.flatMap((jar) => ["--library", jar]),
];

export const projectWith = (tests, solution) => folderWith({ ...below("test", tests), ...below("src", solution) });

/** The assignment that `new` makes of a project, and what it says. */
export async function labFrom(tests, solution, libraries = []) {
  const project = await builtOnce(["new", tests, solution, libraries], async () => {
    const cwd = projectWith(tests, solution);
    writeFileSync(join(cwd, "said.txt"), await succeed(newCommand(libraries), { cwd }));
    return cwd;
  });
  return { lab: join(project, "lab"), said: read(project, "said.txt") };
}

export function edited(files, ...edits) {
  const result = { ...files };
  for (const [find, replace] of edits) {
    const path = Object.keys(result).find((one) => result[one].includes(find));
    if (!path) throw new Error(`No file holds ${find}`);
    result[path] = result[path].replace(find, () => replace);
  }
  return result;
}

/** How many of `count` tests a report's mark stands for. */
export const passed = ({ items }, count) => Math.round((items[0].score / 100) * count);

export const JAVA_STACK = {
  "java/shop/Stack.java": `package shop;
import java.util.*;
public class Stack {
  private final List<Integer> items = new ArrayList<>();
  public void push(int item) { items.add(item); }
  public int pop() { return items.remove(last()); }
  private int last() { if (items.isEmpty()) throw new IllegalStateException("empty"); return items.size() - 1; }
  public int size() { return items.size(); }
  public int sum() { int sum = 0; for (int item : items) sum += item; return sum; }
  public void print() { for (int item : items) System.out.println(item); }
}`,
};

export const JUPITER_TESTS = {
  "java/shop/StackTest.java": `package shop;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.*;
import java.io.*;
import java.nio.file.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;
class StackTest {
  final Stack stack = new Stack();
  @Test void startsEmpty() { Assertions.assertEquals(0, stack.size()); }
  @Test @Tag("errors") void refusesToPop() { assertThrows(IllegalStateException.class, stack::pop); }
  @Test @Disabled void later() { fail(); }
  @Test void elsewhere() { Assumptions.assumeTrue(false); }
  @ParameterizedTest @CsvFileSource(resources = "/sums.csv") void sums(int a, int b, int sum) {
    stack.push(a); stack.push(b);
    assertThat(stack.sum()).isEqualTo(sum);
  }
  @Nested class WithOne {
    @BeforeEach void fill() { stack.push(7); }
    @Test @Timeout(1) @DisplayName("pops it") void pops() {
      assertEquals(7, stack.pop());
    }
    @Test void prints(@TempDir Path folder) throws IOException {
      System.setOut(new PrintStream(folder.resolve("out").toFile()));
      stack.print();
      assertEquals("7", Files.readString(folder.resolve("out")).trim());
    }
  }
}`,
  "java/shop/SecretTest.java": `package shop;
class SecretTest {
  @org.junit.jupiter.api.Test void countsTheSecretItem() { Stack stack = new Stack(); stack.push(48611); org.junit.jupiter.api.Assertions.assertEquals(1, stack.size()); }
}`,
  "resources/sums.csv": "1,2,3\n-1,1,0\n5,5,10\n",
};

export const SCRIPT_STACK = {
  "stack.ts": `export class Stack {
  private items: number[] = [];
  push(item: number) { this.items.push(item); }
  pop() { return this.items.splice(this.last())[0]; }
  private last() { if (!this.items.length) throw new RangeError("empty"); return this.items.length - 1; }
  size() { return this.items.length; }
  sum() { let sum = 0; for (const item of this.items) sum += item; return sum; }
  each(visit: (item: number) => void) { for (const item of this.items) visit(item); }
}
export async function filled(...items: number[]) { const stack = new Stack(); items.map((item) => stack.push(item)); return stack; }`,
};

export const VITEST_TESTS = {
  "stack.test.ts": `import { beforeEach, describe, expect, it, vi } from "vitest";
import { filled, Stack } from "../src/stack.js";
import { SUMS } from "./support/sums";
let stack: Stack;
beforeEach(() => { stack = new Stack(); });
it("starts empty", () => { expect(stack.size()).toBe(0); });
it("refuses to pop", { tags: ["errors"] }, () => { expect(() => stack.pop()).toThrow(RangeError); });
it.skip("later", () => {});
it.todo("never");
it.each(SUMS)("sums %i and %i", async (a, b, sum) => {
  expect((await filled(a, b)).sum()).toBe(sum);
});
describe("with one", () => {
  beforeEach(() => stack.push(7));
  it("pops it", () => {
    expect(stack.pop()).toBe(7);
  }, 1000);
  it("visits it", () => { const visit = vi.fn(); stack.each(visit); expect(visit.mock.calls).toEqual([[7]]); });
});`,
  "support/sums.ts": "export const SUMS = [[1, 2, 3], [-1, 1, 0], [5, 5, 10]];",
  "secret.test.ts": `import { expect, test } from "vitest";
import { Stack } from "../src/stack";
test("countsTheSecretItem", () => { const stack = new Stack(); stack.push(48611); expect(stack.size()).toBe(1); });`,
};
