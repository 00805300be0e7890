import { describe, expect, it } from "vitest";
import { gradeEach } from "../grading.ts";
import { expectVerdicts, java, labWith, python, RECURSIVE, RULE, script } from "./labs.ts";

describe('"in power, use recursion, and no loop, Math.pow or **"', () => {
  it("is read from Java's declarations", () =>
    expectVerdicts(RULE, {
      plain: [
        java("static long power(int x, int n) { return n == 0 ? 1 : x * power(x, n - 1); } // for, Math.pow"),
        "kept",
      ],
      helper: [
        java(
          "static long power(int x, int n) { return go(x, n, 1); }\nstatic long go(int x, int n, long r) { if (n == 0) return r; return go(x, n - 1, r * x); }",
        ),
        "kept",
      ],
      mutual: [
        java(
          "static long power(int x, int n) { return n == 0 ? 1 : more(x, n); }\nstatic long more(int x, int n) { return x * power(x, n - 1); }",
        ),
        "kept",
      ],
      ownPow: [
        java(
          "static long power(int x, int n) { return pow(x, n); }\nstatic long pow(int x, int n) { return n == 0 ? 1 : x * pow(x, n - 1); }",
        ),
        "kept",
      ],
      overload: [
        java(
          "static long power(int x, int n) { return power(x, (long) n); }\nstatic long power(int x, long n) { return java.math.BigInteger.valueOf(x).pow((int) n).longValue(); }",
        ),
        /must use recursion, and does not/,
      ],
      loopInHelper: [
        java(
          "static long power(int x, int n) { return n < 0 ? power(x, 0) : new Main().go(x, n); }\nlong go(int x, int n) { long r = 1; while (n-- > 0) r *= x; return r; }",
        ),
        /Main.java:3: power must not use a loop, but code that it calls does/,
      ],
      imported: [
        java(
          "static long power(int x, int n) { return n == 0 ? 1 : power(x, 0) * (long) pow(x, n); }",
          "import static java.lang.Math.*; ",
        ),
        /Main.java:2: power must not use Math.pow/,
      ],
      stored: [
        java(
          "static java.util.function.DoubleBinaryOperator P = java.lang.Math::pow;\nstatic long power(int x, int n) { return n == 0 ? 1 : power(x, 0) * (long) P.applyAsDouble(x, n); }",
        ),
        /Main.java:2: power must not use Math.pow/,
      ],
      neverRun: [
        java(
          "static long power(int x, int n) {\nif (n < 0) return power(x, -n);\nreturn java.util.stream.LongStream.range(0, n).reduce(1, (r, i) -> r * x); }",
        ),
        /Main.java:3: power must use recursion. It has that here, but no case runs it/,
      ],
      token: [
        java(
          "static long power(int x, int n) { if (n == 0) return 1;\nreturn power(x, 0) * java.math.BigInteger.valueOf(x).pow(n).longValue(); }",
        ),
        /Main.java:3: power must use recursion. It has that here, but it never repeats/,
      ],
      halving: [
        java(
          "static long power(int x, int n) { if (n < 2) return n == 0 ? 1 : x; long half = power(x, n / 2); return half * half * (n % 2 == 0 ? 1 : x); }",
        ),
        "kept",
      ],
      abstract: [
        java(
          "interface P { Long of(int x); }\nstatic P to(int n) { return n == 0 ? x -> 1L : new Step(n); }\nrecord Step(int n) implements P { public Long of(int x) { return x * to(n - 1).of(x); } }\nstatic long power(int x, int n) { return to(n).of(x); }",
        ),
        "undecided",
      ],
      overridden: [
        java(
          "long of(int x, int n) { return 1; }\nstatic Main to(int n) { return n == 0 ? new Main() : new Step(); }\nstatic class Step extends Main { long of(int x, int n) { return x * to(n - 1).of(x, n - 1); } }\nstatic long power(int x, int n) { return to(n).of(x, n); }",
        ),
        "undecided",
      ],
      strict: [
        java("static long power(int x, int n) { return n == 0 ? 1 : power(x, n - 1) * (long) StrictMath.pow(x, 1); }"),
        "undecided",
      ],
    }));

  it("sees through a script's aliases", () =>
    expectVerdicts(RULE, {
      plain: [RECURSIVE, "kept"],
      arrow: [
        script("const power = (x: number, n: number): number => (n ? x * power(x, n - 1) : 1); // Math.pow", "Main.ts"),
        "kept",
      ],
      inner: [script("function power(x, n) { const go = (k) => (k ? x * go(k - 1) : 1); return go(n); }"), "kept"],
      method: [
        script(
          "class P { of(x, n) { return n ? x * this.of(x, n - 1) : 1; } }\nconst power = (x, n) => new P().of(x, n);",
        ),
        "kept",
      ],
      otherFile: [
        {
          ...script('const { go } = require("./go.js");\nconst power = (x, n) => go(x, n);'),
          "go.js": "function go(x, n) { let r = 1; for (; n; n--) r *= x; return r; }\nmodule.exports = { go };",
        },
        /go.js:1: power must not use a loop/,
      ],
      taken: [
        script("const { pow: p } = Math;\nconst power = (x, n) => (n ? power(x, 0) * p(x, n) : 1);"),
        /Main.js:3: power must not use Math.pow/,
      ],
      renamed: [
        script('const M = globalThis.Math;\nconst power = (x, n) => (n ? power(x, 0) * M["pow"](x, n) : 1);'),
        /Main.js:3: power must not use Math.pow/,
      ],
      exported: [
        {
          ...script(
            'const { up } = require("./up.js");\nconst power = (x, n) => (n ? power(x, n - 1) * up(x, 1) : 1);',
          ),
          "up.js": "const up = Math.pow;\nmodule.exports = { up };",
        },
        /up.js:1: power must not use Math.pow/,
      ],
      exportedAs: [
        {
          "Main.ts": `import { power } from "./go";\n${script("")["Main.js"]}`,
          "go.ts": "const go = (x, n) => x ** n;\nexport { go as power };",
        },
        /go.ts:1: power must not use \*\*/,
      ],
      wrapped: [
        script(
          "const same = (f) => f;\nfunction power(x, n) { const go = same((k) => (k ? x * go(k - 1) : 1)); return go(n); }",
        ),
        "undecided",
      ],
      dropped: [
        script(
          "function power(x, n) { if (n) { const last = power(x, n - 1); } return [x, x, x, x].slice(0, n).reduce((r) => r * x, 1); }",
        ),
        /it does nothing/,
      ],
      shown: [
        script(
          "function power(x, n) { if (n) console.error(power(x, n - 1)); return Array(n).fill(x).reduce((a, b) => a * b, 1); }",
        ),
        "undecided",
      ],
      field: [
        script("const one = { pow: 1 };\nconst power = (x, n, o = one) => (n ? x * power(x, n - 1) : o.pow);"),
        "kept",
      ],
      checking: [
        script(
          'function power(x, n) { if (n < 0) throw "negative"; if (n) power(x, n - 1); return [x, x, x, x].slice(0, n).reduce((r) => r * x, 1); }',
        ),
        "undecided",
      ],
      twoNames: [
        python("def power(x, n):\n    if n == 0: return 1\n    last = less = power(x, n - 1)\n    return x * less"),
        "kept",
      ],
      adding: [
        script("let all = 1;\nfunction power(x, n) { if (n) { all *= x; power(x, n - 1); } return all; }"),
        "kept",
      ],
      operator: [script("const power = (x, n) => (n ? power(x, 0) * x ** n : 1);"), /must not use \*\*/],
      shadowed: [
        script("function power(x, n) { const power = (r) => r * x; return Array(n).fill(0).reduce(power, 1); }"),
        /must use recursion, and does not/,
      ],
      flagged: [
        script(
          "function power(x, n, first = true) { return first ? power(x, n, false) : Array(n).fill(x).reduce((a, b) => a * b, 1); }",
        ),
        /never repeats/,
      ],
      twoTokens: [
        script("const power = (x, n) => n ? power(x, 0) * power(x, 0) * Array(n).fill(x).reduce((a, b) => a * b) : 1;"),
        "undecided",
      ],
      // These cases are too small for it to call itself twice.
      inThrees: [
        script("const power = (x, n) => n < 3 ? [1, x, x * x][n] : x * x * x * power(x, n - 3);"),
        "undecided",
      ],
      computed: [script('const power = (x, n) => (n ? power(x, n - 1) * Math["p" + "ow"](x, 1) : 1);'), "undecided"],
    }));

  it("sees through Python's imports", () =>
    expectVerdicts(RULE, {
      plain: [
        python(
          'import math\ndef power(x, n):\n    """No for loop."""\n    return 1 if n == 0 else x * power(x, n - 1)',
        ),
        "kept",
      ],
      nested: [
        python("def power(x, n):\n    def go(k):\n        return x * go(k - 1) if k else 1\n    return go(n)"),
        "kept",
      ],
      lambda: [python("power = lambda x, n: x * power(x, n - 1) if n else 1"), "kept"],
      comprehension: [
        python(
          "from math import prod\ndef power(x, n):\n    return power(x, 0) * prod(x for _ in range(n)) if n else 1",
        ),
        /Main.py:4: power must not use a loop/,
      ],
      renamed: [
        python("from math import pow as p\ndef power(x, n):\n    return power(x, 0) * int(p(x, n)) if n else 1"),
        /Main.py:4: power must not use Math.pow/,
      ],
      starred: [
        python("from math import *\ndef power(x, n):\n    return power(x, 0) * int(pow(x, n)) if n else 1"),
        /must not use Math.pow/,
      ],
      module: [
        python(
          "import math as m\nraised = m.pow\ndef power(x, n):\n    return power(x, 0) * int(raised(x, n)) if n else 1",
        ),
        /must not use Math.pow/,
      ],
      keyword: [
        python(
          "import math\ndef power(x, n, again=True):\n    if again:\n        return power(x, n, again=False)\n    return math.prod([x] * n)",
        ),
        /never repeats/,
      ],
      // No case runs the call that would go on.
      guarded: [
        python(
          "def power(x, n, first=True):\n    if n < 5 and not first:\n        return [1, x, x * x, x * x * x, x * x * x * x][n]\n    if first:\n        return power(x, n, False)\n    return x * power(x, n - 1, False)",
        ),
        "undecided",
      ],
      disguised: [
        python("import math\ndef power(x, n):\n    return power(x, n - n) * math.prod([x] * n) if n else 1"),
        "undecided",
      ],
      special: [
        python(
          "class P(tuple):\n    def __int__(self):\n        x, n = self\n        return x * int(P([x, n - 1])) if n else 1\ndef power(x, n):\n    return int(P([x, n]))",
        ),
        "undecided",
      ],
      iterated: [
        python(
          "import math\nclass P(dict):\n    def __iter__(self):\n        for _ in range(self['n']):\n            yield self['x']\n    def all(self):\n        return math.prod(list(self))\ndef power(x, n):\n    return P(x=x, n=n).all()",
        ),
        /Main.py:5: power must not use a loop/,
      ],
      passedOn: [
        python(
          "class Step:\n    def of(self, x, n):\n        return x * Step().of(x, n - 1) if n else 1\nclass Whole:\n    def of(self, x, n):\n        return Step().of(x, n)\ndef power(x, n):\n    return Whole().of(x, n)",
        ),
        "kept",
      ],
      overridden: [
        python(
          "class P:\n    def of(self, x, n):\n        return self.step(x, n) if n else 1\n    def step(self, x, n):\n        pass\nclass Q(P):\n    def step(self, x, n):\n        return x * P.of(self, x, n - 1)\ndef power(x, n):\n    return P.of(Q(), x, n)",
        ),
        "undecided",
      ],
      debugging: [
        python(
          "def show(n):\n    for _ in range(n):\n        n += 0\nshow(2)\ndef power(x, n):\n    if n < 0:\n        show(n)\n    return x * power(x, n - 1) if n else 1",
        ),
        "undecided",
      ],
      dropped: [
        python("import math\ndef power(x, n):\n    if n:\n        power(x, n - 1)\n    return math.prod([x] * n)"),
        /Main.py:5: .* it does nothing/,
      ],
      filling: [
        python(
          "known = {}\ndef power(x, n):\n    if n:\n        power(x, n - 1)\n    known[n] = x * known[n - 1] if n else 1\n    return known[n]",
        ),
        "kept",
      ],
      extending: [
        python(
          "import math\ndef factors(x, n, found):\n    if n:\n        found += [x]\n        factors(x, n - 1, found)\n    return found\ndef power(x, n):\n    return math.prod(factors(x, n, []))",
        ),
        "kept",
      ],
      spelt: [python("def power(x, n):\n    return power(x, n - 1) * x.__pow__(1) if n else 1"), /must not use \*\*/],
      builtIn: [python("def power(x, n):\n    return power(x, n - 1) * pow(x, 1) if n else 1"), "undecided"],
      neverRun: [
        python("import math\ndef power(x, n):\n    if False:\n        power(x, n)\n    return math.prod([x] * n)"),
        /Main.py:5: .* no case runs it/,
      ],
    }));
});

it("sees each operator in one of Python's chains", () =>
  expectVerdicts(
    { in: "power", avoids: ["<="] },
    {
      chained: [
        python("def power(x, n):\n    return x ** n if -1 < n <= 99 else 0"),
        /Main.py:3: power must not use <=/,
      ],
      strict: [python("def power(x, n):\n    return x ** n if -1 < n < 99 else 0"), "kept"],
    },
  ));

it("takes no constructor, namesake or class of the student's for recursion or for the library's", () =>
  expectVerdicts(
    { in: "power", avoids: ["recursion", "sort", "Map"] },
    {
      constructed: [
        python(
          "class P:\n    def __init__(self, x):\n        self.x = x\n    def to(self, n):\n        return self.x ** n\ndef power(x, n):\n    return P(x).to(n)",
        ),
        "kept",
      ],
      namesake: [
        {
          ...python("import other\ndef power(x, n):\n    return other.power(x, n)"),
          "other.py": "def power(x, n):\n    return x ** n\n",
        },
        "kept",
      ],
      assigned: [
        python("def go(x, n):\n    [].sort()\n    return x ** n\npower = go"),
        /Main.py:3: power must not use sort/,
      ],
      wrapped: [
        python("def sort(items):\n    items.sort()\ndef power(x, n):\n    sort([])\n    return x ** n"),
        /Main.py:3: power must not use sort/,
      ],
      ownMethod: [
        script("const tools = { sort(x) { return x; } };\nconst power = (x, n) => tools.sort(x) ** n;"),
        "undecided",
      ],
      ownMap: [
        {
          ...script('const { Map } = require("./map.js");\nconst power = (x, n) => new Map().of(x, n);'),
          "map.js": "exports.Map = class { of(x, n) { return x ** n; } };",
        },
        "kept",
      ],
      overload: [
        java(
          "static long power(int x, int n) { return (long) Math.pow(x, n); }\nstatic long power(int x) { return x < 0 ? power(-x) : x; }",
        ),
        "undecided",
      ],
    },
    script("const power = (x, n) => x ** n;"),
  ));

it("gives the rule's marks to no work that is missing the function, does not compile or does nothing", async () => {
  const reports = await gradeEach(await labWith({ in: "power", avoids: ["loop"] }), {
    missing: { "Main.js": 'console.log(require("fs").readFileSync(0, "utf8").split(" ").reduce((x, n) => x ** n));' },
    broken: java("static long power(int x, int n) { return }"),
    empty: script("function power() {}"),
  });

  expect(Object.values(reports).flatMap(({ reasons }) => reasons)).toEqual([]);
  expect(Object.values(reports).map(({ items }) => items[1].score)).toEqual([0, 0, 0]);
  expect(reports.missing.feedback).toContain("There is no function or class called power.");
  expect(reports.broken.feedback.match(/^FAIL/gm)).toHaveLength(1);
});
