import { describe, expect, it } from "vitest";
import { languageOf } from "../../harness/languages/languages.ts";
import { hasUnawaited, uncheckingAmong } from "../../harness/languages/test-checks.ts";

/** Each file has tests called real1, idle1 and so on. */
const FILES = {
  java: [
    `import static org.junit.jupiter.api.Assertions.*;
    class T {
      @Test void idle1() throws Exception { int expected = 3; price(expected); /* assertEquals(1, 2); */ }
      @Test void idle2ShouldFail() { price(3); System.out.println("assert"); Assertions.assertTrue(true); assertFalse(false); assertEquals(1, 1); }
      @Test void idle3() { call(); }
      @Test void real1() { assertEquals(0, price(3)); }
      @Test(expected = Error.class) public void real2() { price(-1); }
      @Test void real3() { outer(); }
      @Test void real4() { if (price(3) != 0) throw new IllegalStateException(); }
      @Test void real5() { real1(); }
      @Test void real6() { assert true == isFree(3); }
      @Test void real7() { try { price(-1); assertTrue(false); } catch (Error e) { } }
      void call() { price(3); }
      void outer() { inner(); }
      void inner() { assert price(3) == 0; }
    }`,
    "class T { @AfterEach void done() { assertEquals(0, last); } @Test void real1() { last = price(3); } }",
  ],
  python: [
    `import pytest
from numpy.testing import assert_equal as same
@pytest.fixture
def till():
    yield 1
    assert price(3) == 0
def test_idle1():
    """It should not fail."""
    price(3) == 0
    assert True
    assert 1 == 1
    assert (price(3) == 0, "free")
def test_real5(): assert (price(3), price(70)) == (0, 8)
def test_real6(): assert (price(3) in [0, 1]), "free"
def test_real7(): assert(costs(3, 0))
def test_real8(): assert (price(3) in (0, 1))
def test_real1():
    with pytest.raises(ValueError): price(-1)
def test_real2(): same(price(3), 0)
def test_real3(till): price(3)
def test_real4(): assert True if price(3) else False`,
    `class Base(unittest.TestCase):
    def costs(self, age, due): self.assertEqual(price(age), due)
class T(Base):
    def test_real1(self): self.costs(3, 0)`,
    `class T(unittest.TestCase):
    def tearDown(self): self.assertEqual(self.last, 0)
    def test_real1(self): self.last = price(3)`,
  ],
  typescript: [
    `import { test, expect } from "vitest";
    import { strictEqual as same } from "node:assert";
    const costs = (age, due) => expect(price(age)).toBe(due);
    test("idle1", () => { console.log("should be 0", price(3)); expect(true).toBe(true); });
    test("idle2", () => { expect(price(3) === 0); });
    test("idle3", () => { expect(price(3)).toBeTruthy; expect(price(3)).not.toBe; });
    test("real6", () => { expect(isFree(3)).to.be.true; });
    test("real7", () => { assert(price(3) === 0, "free") });
    test("real5", () => {
      expect(price(3))
        .toBe(0);
    });
    test("real1", () => costs(3, 0));
    test("real2", () => same(price(3), 0));
    test("real3", () => { price(3).should.equal(0); });
    test("real4", (done) => done(price(3) === 0 ? null : new Error()));`,
    'const tick = /`/;\ntest("real1", () => expect(price(3)).toBe(0));',
    'afterEach(() => expect(last).toBe(0));\ntest("real1", () => { last = price(3); });',
  ],
};

async function uncheckingIn(language, text, helpers = []) {
  const { unitTests, syntax, extensions } = languageOf(language);
  const file = { path: `T${extensions[0]}`, text };
  const owner = /class T\(/.test(text) ? "T.T" : "T";
  const names = [...new Set(text.match(/\w*(real|idle)\d\w*/g))];
  const tests = names.map((id) => ({ id, title: id, path: file.path, labels: ["T", `${owner}#${id}`] }));
  const found = uncheckingAmong(tests, file, helpers, await unitTests.finder(), syntax);
  return { found: found.map(({ id }) => id), idle: names.filter((name) => name.includes("idle")) };
}

describe.each(Object.entries(FILES))("tests in %s", (language, texts) => {
  it("check nothing only where neither they nor the code that they run has an assertion", async () => {
    for (const text of texts) {
      const { found, idle } = await uncheckingIn(language, text);
      expect(found).toEqual(idle);
    }
  });

  it("may check something where a file that they use has an assertion", async () => {
    expect((await uncheckingIn(language, texts[0], [{ path: "helper", text: "assert(x)" }])).found).toEqual([]);
  });
});

it.each([
  ["{ expect(price(3)).resolves.toBe(0); }", true],
  ["{\n  expect(price(-1))\n    .rejects.toThrow()\n}", true],
  ["{ await expect(price(3)).resolves.toBe(0); }", false],
  ["{ return expect(price(3)).resolves.toBe(0); }", false],
  ["{\n  expect(1).toBe(1)\n  await expect(price(3)).resolves.toBe(0)\n}", false],
  ["{ // expect(price(3)).resolves.toBe(0);\n}", false],
])("tells whether %j leaves out an await", (body, expected) => {
  expect(hasUnawaited(`test("a", async () => ${body});`, languageOf("typescript").syntax)).toBe(expected);
});
