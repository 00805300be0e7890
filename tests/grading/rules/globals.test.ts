import { it } from "vitest";
import { expectVerdicts, java, python, script } from "./labs.ts";

it("finds a global variable that a function changes, and no constant", () =>
  expectVerdicts(
    { avoids: ["mutable global"] },
    {
      javaConstant: [
        java(
          "static int[] ONE = {1};\nstatic long power(int x, int n) { return n == 0 ? ONE[0] : x * power(x, n - 1); }",
        ),
        "kept",
      ],
      javaCounter: [
        java("static long r = 1;\nstatic long power(int x, int n) { while (n-- > 0) r *= x; return r; }"),
        /Main.java:3: Your code must not use a global variable/,
      ],
      bigConstant: [
        java(
          "static final java.math.BigInteger ZERO = java.math.BigInteger.ZERO;\nstatic long power(int x, int n) { return ZERO.add(java.math.BigInteger.valueOf(x)).pow(n).longValue(); }",
        ),
        "undecided",
      ],
      scriptGlobal: [
        script("function power(x, n) { globalThis.r = x ** n; return r; }"),
        /Main.js:2: .* with globalThis.r/,
      ],
      scriptCallback: [
        script(
          "let r = 1;\nArray(exponent).fill(base).forEach((x) => { r *= x; });\nconst power = (x, n) => (n ? r : 1);",
        ),
        "kept",
      ],
      scriptLocal: [script("let r = 1;\nfunction power(x, n) { let r = 1; while (n--) r *= x; return r; }"), "kept"],
      scriptList: [
        script("const all = [1];\nfunction power(x, n) { while (n--) all.push(all.at(-1) * x); return all.at(-1); }"),
        /Main.js:3/,
      ],
      javaAlias: [
        java(
          "static long[] R = {1};\nstatic long power(int x, int n) { long[] r = R; while (n-- > 0) r[0] *= x; return r[0]; }",
        ),
        /Main.java:3: .* with R/,
      ],
      javaCopy: [
        java(
          "static long ONE = 1;\nstatic long power(int x, int n) { long r = ONE; while (n-- > 0) r *= x; return r; }",
        ),
        "kept",
      ],
      scriptArgument: [
        script(
          "const all = [];\nconst keep = (list, x) => { list.push(x); return x; };\nconst power = (x, n) => keep(all, x ** n);",
        ),
        /Main.js:4: .* with all/,
      ],
      scriptReplaced: [
        script(
          "const NONE = [];\nfunction power(x, n) { let all = NONE; all = [...all]; all.push(x ** n); return all[0]; }",
        ),
        "undecided",
      ],
      pythonAlias: [
        python("seen = {}\ndef power(x, n):\n    memo = seen\n    memo[n] = x ** n\n    return memo[n]"),
        /Main.py:4: .* with seen/,
      ],
      pythonDefault: [
        python("seen = []\ndef power(x, n, all=seen):\n    all.append(n)\n    return x ** n"),
        "undecided",
      ],
      scriptPattern: [
        script(
          "const state = { all: [] };\nfunction power(x, n) { const { all } = state; all.push(n); return x ** n; }",
        ),
        "undecided",
      ],
      pythonSlice: [
        python("ONE = [1]\ndef power(x, n):\n    all = ONE[:]\n    all.append(x ** n)\n    return all[-1]"),
        "kept",
      ],
      pythonReturned: [
        python("seen = []\ndef get():\n    return seen\ndef power(x, n):\n    get().append(n)\n    return x ** n"),
        "undecided",
      ],
      pythonShared: [
        python(
          "class P:\n    seen = []\n    def of(self, x, n):\n        self.seen.append(n)\n        return x ** n\npower = P().of",
        ),
        /Main.py:5: .* with self.seen/,
      ],
      javaPrinter: [
        java(
          'static final java.io.PrintStream OUT = System.err;\nstatic long power(int x, int n) { OUT.append("."); return (long) Math.pow(x, n); }',
        ),
        "kept",
      ],
      pythonLocal: [python("r = 5\ndef power(x, n):\n    r = x ** n\n    return r"), "kept"],
      pythonGlobal: [python("r = 1\ndef power(x, n):\n    global r\n    r = x ** n\n    return r"), /Main.py:5/],
    },
  ));
