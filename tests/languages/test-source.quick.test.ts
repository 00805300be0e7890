import { describe, expect, it } from "vitest";
import { languageOf } from "../../harness/languages/languages.ts";
import { testQuoter } from "../../harness/languages/test-source.ts";

/** The numbers of the lines that are quoted, by file. */
async function linesQuoted(language, texts, { title = "", labels = [], line }) {
  const files = Object.entries(texts).map(([path, text]) => ({ path, text }));
  const { path } = files[0];
  const failedAt = line && { file: path, line };
  const quotations = testQuoter(await languageOf(language).unitTests.finder())(
    { path, id: "", title, labels, failedAt },
    files,
  );
  return quotations.map(({ passages }) =>
    passages.flatMap(({ line, text }) => text.split("\n").map((_, i) => line + i)).join(" "),
  );
}

describe("a Java test", () => {
  const FILES = {
    "CartTest.java": `package shop;
class CartTest extends Base<Map<String, Other>> {
  Map<String, int[]> prices = new HashMap<>() {{ put("}", new int[] {1}); }}, spare;
  String unused = "class Inner {";
  @BeforeEach void fill() { prices.clear(); }
  @Test(expected = Error.class) void adds() { check('}'); }
  void check(char sign) { /* } */ }
  @ParameterizedTest @MethodSource("rows") void sums(int a) {}
  static int[] rows() { return null; }
  @Nested class Inner {
    @Test void adds() {}
  }
  @Test void twice() {}
  @Test void twice(TestInfo info) {}
}`,
    "Base.java": `abstract class Base<T> {
  @Rule public Timeout limit = null;
  @Test void inherited() {}
}`,
    "Other.java": "class Other { @Before void never() {} }",
  };

  it.each([
    ["with its hooks, and what they and it use", ["shop.CartTest#adds"], ["2 3 5 6 7", "1 2"]],
    ["by the labels of an earlier release", ["shop.CartTest", "CartTest", "adds"], ["2 3 5 6 7", "1 2"]],
    ["in its inner class", ["shop.CartTest", "shop.CartTest$Inner", "adds"], ["2 3 5 10 11", "1 2"]],
    ["with the source of its parameters", ["CartTest", "sums"], ["2 3 5 8 9", "1 2"]],
    ["from the class that it is inherited from", ["CartTest", "inherited"], ["2 3 5", "1 2 3"]],
    ["not at all, if another has its name", ["CartTest", "twice"], []],
  ])("is quoted %s", async (_, labels, lines) => {
    expect(await linesQuoted("java", FILES, { labels })).toEqual(lines);
  });
});

describe("a script's test", () => {
  const FILES = {
    "cart.test.ts": `import { expect } from "vitest";
import { Cart } from "./cart";
const unused = 1;
function check(cart: Cart) { expect(cart.unused).toBe(0); }
describe("cart", () => {
  let cart;
  beforeEach(() => { cart = new Cart(); });
  afterEach(() => {});
  it("is empty", () => check(cart));
  it.each([[1, 2]])("adds %i and %i", () => {});
  it("twice", () => {});
  it("twice", () => {});
  it.todo("later");
});
describe("table", () => {
  for (const row of [{ name: "a" }])
    it(row.name, () => {});
});
test("outer", async (t) => {
  await t.test("inner", () => {});
});`,
  };

  it.each([
    ["with its hooks, and what they and it use", "cart > is empty", 4, "2 4 5 6 7 9"],
    ["by a title that was filled in", "cart > adds 1 and 2", undefined, "2 5 6 7 10"],
    ["by its failing line, if another has its title", "cart > twice", 12, "2 5 6 7 12"],
    ["as its failing line alone, if that is in neither", "cart > twice", 7, "7"],
    ["with the loop that names it", "table > a", 17, "15 16 17"],
    ["not at all, if its title is computed and no line is known", "table > a", undefined, undefined],
    ["inside another test", "outer > inner", undefined, "19 20"],
  ])("is quoted %s", async (_, title, line, lines) => {
    expect((await linesQuoted("javascript", FILES, { title, line }))[0]).toBe(lines);
  });
});
