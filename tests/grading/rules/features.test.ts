import { expect, it } from "vitest";
import { gradeEach } from "../grading.ts";
import { expectVerdicts, java, labWith, python, RULE, script } from "./labs.ts";

it("takes no mark for a type that is only checked for", () => {
  const power = (check) => python(`def power(x, n):\n    ${check}\n    return x ** n`);
  return expectVerdicts(
    { avoids: ["str"] },
    {
      checked: [power("assert not isinstance(x, (str, bytes)) and type(n) is not str"), "undecided"],
      formatted: [power('digits = "%d" % n'), "undecided"],
      passedOn: [power("list(map(str, [x]))"), /must not use str/],
    },
  );
});

it("takes no mark for an error's message or an f-string, and sees a method through getattr", () => {
  const power = (line) => python(`def power(x, n):\n    ${line}\n    return x ** n`);
  return expectVerdicts(
    { in: "power", avoids: ["str", "sort"] },
    {
      inError: [power('if n < 0: raise ValueError("negative: " + str(n))'), "kept"],
      beforeError: [power('if "-" in str(n): raise ValueError("negative")'), /must not use str/],
      formatted: [power('n = int(f"{n}")'), "undecided"],
      byName: [power('getattr([x], "sort")()'), /must not use sort/],
    },
  );
});

it("finds a type in the field that holds it, a method in the type above, and no use in an unused variable", () => {
  const power = (start) => `static long power(int x, int n) { ${start} return (long) Math.pow(x, n); }`;
  const inJava = (start, members = "") => java(`${power(start)}\n${members}`, "import java.util.*; ");
  return expectVerdicts(
    { in: "power", uses: ["HashSet"], avoids: ["List.sort"] },
    {
      plain: [inJava("Set<Integer> seen = new HashSet<>(); seen.add(n); n *= seen.size();"), "kept"],
      neverRead: [inJava("Set<Integer> seen = new HashSet<>(); seen.add(n);"), /it does nothing/],
      field: [inJava("new Main().seen.add(n);", "Set<Integer> seen = new HashSet<>();"), "kept"],
      constructed: [
        inJava(
          "new Main().seen.add(n);",
          "Set<Integer> seen; Main() { reset(); } void reset() { seen = new HashSet<>(); }",
        ),
        "kept",
      ],
      setElsewhere: [
        inJava("seen.add(n);", "static Set<Integer> seen; static { seen = new HashSet<>(); }"),
        "undecided",
      ],
      unused: [
        inJava("HashSet<Integer> unused = new HashSet<>();"),
        /must use HashSet. It has that here, but it does nothing/,
      ],
      collected: [
        inJava("n *= java.util.stream.Stream.of(n).collect(java.util.stream.Collectors.toSet()).size();"),
        "undecided",
      ],
      anySet: [inJava("n *= Map.of(n, n).keySet().size();"), /must use HashSet, and does not/],
      subtype: [inJava("var seen = new LinkedHashSet<Integer>(); Set.copyOf(seen);"), "kept"],
      inherited: [inJava("new ArrayList<>(new HashSet<Integer>()).sort(null);"), /must not use List.sort/],
    },
    script("class HashSet {}\nconst power = (x, n) => new HashSet() && x ** n;"),
  );
});

it("takes a literal for its type, and no formatting for a remainder", () => {
  const power = (start) => python(`import collections\ndef power(x, n):\n    ${start}\n    return x ** n`);
  return expectVerdicts(
    { in: "power", uses: ["dict"], avoids: ["set", "%"] },
    {
      braces: [power("seen = {}; seen[n] = x"), "kept"],
      subtype: [power("collections.Counter([x])"), "kept"],
      unused: [power("seen = {}"), /it does nothing/],
      extended: [power("class Seen(set): pass\n    len({n: Seen()})"), /must not use set/],
      avoided: [power("len({n: {x}})"), /Main.py:4: power must not use set/],
      formatted: [power("len({n: '%d' % x})"), "undecided"],
    },
    script("const dict = () => 1;\nconst power = (x, n) => dict() * x ** n;"),
  );
});

it("finds a statement by its word, but not a name with that word or the break that ends a case", () => {
  const inJava = (start) => java(`static long power(int x, int n) { ${start} return (long) Math.pow(x, n); }`);
  const inScript = (start) => script(`function power(x, n) { ${start} return x ** n; }`);
  const inPython = (start) => python(`def power(x, n):\n    ${start.replaceAll("\n", "\n    ")}\n    return x ** n`);
  const choice = "switch (n) { case 1: x += 0; break; default: if (n > 9) { break; } }";
  return expectVerdicts(
    { uses: ["switch"], avoids: ["break", "continue", "try"] },
    {
      javaCases: [inJava(`for (int i = 0; i < 2; i++) ${choice}`), "kept"],
      javaValue: [inJava("x = switch (n) { case 99 -> 0; default -> x; };"), "kept"],
      javaLoop: [inJava("switch (n) { default: while (true) break; }"), /Main.java:2: Your code must not use "break"/],
      javaLabel: [inJava("o: while (true) switch (n) { default: break o; }"), /must not use "break"/],
      javaEmpty: [inJava("switch (n) { default: break; }"), /It has that here, but it does nothing/],
      javaTry: [inJava(`${choice} try { x += 0; } finally {}`), /must not use "try"/],
      scriptCases: [inScript(`${choice} Promise.try?.(() => "break");`), "kept"],
      scriptLoop: [inScript(`${choice} for (const i of [1]) continue;`), /must not use "continue"/],
      pythonMatch: [inPython("match n:\n    case _:\n        tries = 1"), "kept"],
      pythonName: [inPython("match = switch = [n]\nmatch.pop()\nswitch.append(1)"), /must use "switch", and does not/],
      pythonLoop: [inPython("while True:\n    match n:\n        case _:\n            break"), /must not use "break"/],
    },
    inScript(choice),
  );
});

it("sees recursion in a function that is named where it is used, and through a callback", () =>
  expectVerdicts(RULE, {
    called: [script("const power = (x, n) => (function go(i) { return i === 0 ? 1 : x * go(i - 1); })(n);"), "kept"],
    handed: [script("const power = (x, n) => [n].map(function go(i) { return i ? x * go(i - 1) : 1; })[0];"), "kept"],
    bound: [script("const power = (x, n) => (function go(i) { return i ? x * go(i - 1) : 1; }).call(0, n);"), "kept"],
    made: [
      script(
        "const maker = (one) => function go(x, n) { return n ? x * go(x, n - 1) : one; };\nconst power = maker(1);",
      ),
      "kept",
    ],
    callback: [
      script("function power(x, n) { const go = (i) => (i ? x * [0, i - 1].map(go)[1] : 1); return go(n); }"),
      "kept",
    ],
    loop: [
      script("const power = (x, n) => (function go() { while (n > 9) n--; return n ? x * power(x, n - 1) : 1; })();"),
      /must not use a loop/,
    ],
  }));

it("gives a stub nothing for what it avoids, and an attempt its marks", async () => {
  const branch = "if base < 0:\n    base = 0\n";
  const inPython = (body) => python(`${branch}def power(x, n):\n    ${body}`);
  const reports = await gradeEach(await labWith({ in: "power", avoids: ["loop"] }), {
    passes: inPython('"""To do."""\n    pass'),
    raises: inPython("raise NotImplementedError()"),
    echoes: inPython("return x"),
    java: java("static long power(int x, int n) { return 0; }"),
    script: script("if (base < 0) process.exit();\nconst power = (x, n) => x;"),
    attempt: inPython("return x * n"),
  });

  expect(Object.values(reports).map(({ items }) => items[1].score)).toEqual([0, 0, 0, 0, 0, 40]);
  expect(reports.java.feedback).toContain("In Main.java:2: power does no work yet");
});

it("finds a function in another spelling: made by an assignment, or in a class of its own name", () => {
  const go = "def go(x, n):\n    return x * go(x, n - 1) if n else 1\n";
  const inClass = `class ToPower:
    def to_power(self, x, n): return self.one() if n == 0 else x * self.to_power(x, n - 1)
    def one(self): return 1
    def __iter__(self):
        while True: yield 1
power = ToPower().to_power`;
  return expectVerdicts(
    { in: "toPower", uses: ["recursion"], avoids: ["loop"] },
    {
      assigned: [python(`import functools\n${go}to_power = functools.cache(go)\npower = to_power`), "kept"],
      inClass: [python(inClass), "kept"],
    },
    script("const toPower = (x, n) => (n ? x * toPower(x, n - 1) : 1);\nconst power = toPower;"),
  );
});

it("takes no mark for brackets that keep no data", () => {
  const power = (start) => python(`def power(x, n):\n    ${start}\n    return x ** n`);
  return expectVerdicts(
    { in: "power", avoids: ["list"] },
    {
      fallback: [power("for _ in None or []: pass"), "undecided"],
      swap: [power("[x, n] = [x, n]"), "undecided"],
      slots: [power("class Box: __slots__ = ['x']"), "undecided"],
      kept: [power("seen = None or []; seen.append(x)"), /must not use list/],
    },
  );
});

it("takes a subtype for its type, and a stack's own push for no recursion", () => {
  const inJava = (value, more = "") =>
    java(
      `static long power(int x, int n) { ${value}.size(); return (long) Math.pow(x, n); } ${more}`,
      "import java.util.*; ",
    );
  const stack = "class Stack { constructor() { this.items = []; } push(x) { this.items.push(x); } }";
  return expectVerdicts(
    { in: "power", avoids: ["HashMap", "Queue", "dict", "recursion"] },
    {
      linked: [inJava("new LinkedHashMap<>()"), /must not use HashMap/],
      unrelated: [inJava("new LinkedList<>()"), "undecided"],
      counter: [
        python("import collections\ndef power(x, n): return x ** collections.Counter([0] * n)[0]"),
        /must not use dict/,
      ],
      stack: [script(`${stack}\nfunction power(x, n) { new Stack().push(x); return x ** n; }`), "kept"],
    },
    script("const power = (x, n) => x ** n;"),
  );
});

it("asks for a catch, though no case needs it", () => {
  const inJava = (handler) =>
    java(`static long power(int x, int n) { try { return (long) Math.pow(x, n); } ${handler} }`);
  return expectVerdicts(
    { in: "power", uses: ["catch"] },
    {
      java: [inJava("catch (Exception e) { return 0; }"), "kept"],
      python: [
        python("def power(x, n):\n    try:\n        return x ** n\n    except TypeError:\n        return 0"),
        "kept",
      ],
      none: [inJava("finally {}"), /must use "catch", and does not/],
    },
    script("function power(x, n) { try { return x ** n; } catch { return 0; } }"),
  );
});

it("counts what is filled under one name and read under another", () => {
  const power = (start) =>
    python(`def power(x, n):\n    table = {}\n    ${start}\n    row.append(x ** n)\n    return table[0][0]`);
  return expectVerdicts(
    { in: "power", uses: ["append"] },
    {
      chained: [power("row = table[0] = []"), "kept"],
      inLoop: [power("row = []\n    for row in [table.setdefault(0, [])]: pass"), "kept"],
      unread: [power("table[0] = [x ** n]\n    row = []"), /it does nothing/],
    },
    script("const power = (x, n) => ({ append: () => x ** n }).append();"),
  );
});

it("counts no call whose result is thrown away, unless its callback does the work", () => {
  const power = (body) => script(`function power(x, n) { const all = Array(n).fill(x); ${body} }`);
  return expectVerdicts(
    { in: "power", uses: ["reduce"] },
    {
      byCallback: [power("let r = 1; all.reduce((_, one) => { r *= one; }, 0); return r;"), "kept"],
      byHelper: [power("let r = 1; const grow = (_, one) => { r *= one; }; all.reduce(grow, 0); return r;"), "kept"],
      stored: [power("const r = all.reduce((a, b) => a * b, 1); return r;"), "kept"],
      dropped: [power("all.reduce((a, b) => a * b, 1); return x ** n;"), /it does nothing/],
      unused: [power("const r = all.reduce((a, b) => a * b, 1); return x ** n;"), /it does nothing/],
      onOne: [power("return [x ** n].reduce((a) => a);"), /it does nothing/],
      spread: [power("return [...all].reduce((a, b) => a * b, 1);"), "kept"],
      onNothing: [power("return [].reduce((a) => a, x ** n);"), /it does nothing/],
    },
    power("return all.reduce((a, b) => a * b, 1);"),
  );
});
