import { beforeAll, expect, it } from "vitest";
import { doubler, gradeEach } from "../grading/grading.ts";

const NODE = "class Node:\n    def __init__(self, after):\n        self.next, self.id = after, 1\n";
const COUNTS = "    count += 1\n    return count < N\n";

/** Each with the line of its loop. */
const STUCK = {
  "forgets its index": ["items, i = [1, 2], 0\nwhile i < len(items):\n    if items[i] > 1:\n        i += 1", 2],
  "makes an equal list": ["items = [1, 2]\nwhile items:\n    items = items[:1] + items[1:]", 2],
  "has another loop inside it": ["while N:\n    j = 0\n    while j < 9:\n        j += 1", 1],
  "stays at one node of a long chain": [
    `${NODE}node = None\nfor _ in range(2000):\n    node = Node(node)\nwhile node.next:\n    node.id = 2`,
    7,
  ],
  "calls a helper": ["import math\ndef half(x):\n    return math.ceil(x / 2)\nwhile N > 0:\n    N = half(N)", 4],
};

/** The variables that each loop names look the same at every turn, for longer than it takes to be looked at. */
const ENDING = {
  "an iterator": "ticks = iter([1] * N)\nwhile next(ticks, 0):\n    pass",
  "a file": 'open("f", "w").write("\\n" * N)\nfile = open("f")\nwhile file.readline():\n    pass',
  "standard input": 'import io, sys\nsys.stdin = io.StringIO("\\n" * N + "x")\nwhile not input():\n    pass',
  "a helper's global": `count = 0\ndef more():\n    global count\n${COUNTS}while more():\n    pass`,
  "a closure": `def make(count):\n  def more():\n    nonlocal count\n${COUNTS}  return more\nmore = make(0)\nwhile more():\n    pass`,
  "a default argument": "def more(seen=[0]):\n    seen[0] += 1\n    return seen[0] < N\nwhile more():\n    pass",
  "a function's attribute": "def more():\n    more.n += 1\n    return more.n < N\nmore.n = 0\nwhile more():\n    pass",
  "a helper's import":
    "def more():\n    import os\n    os.n = getattr(os, 'n', 0) + 1\n    return os.n < N\nwhile more():\n    pass",
  "a class's attribute":
    "class A:\n    n = 0\n    def __bool__(self):\n        type(self).n += 1\n        return self.n < N\na = A()\nwhile a:\n    pass",
  "a slot": "class A:\n    __slots__ = 'n', '__dict__'\na = A()\na.n = N\nwhile a.n:\n    a.n -= 1",
  "a private name": "class A:\n    def run(self, __n):\n        while __n:\n            __n -= 1\nA().run(N)",
  super:
    "class A:\n    def more(self):\n        self.n -= 1\n        return self.n\nclass B(A):\n    def run(self):\n        self.n = N\n        while super().more():\n            pass\nB().run()",
  "the end of a long list": "table = [0] * 9000 + [N]\nwhile table[-1]:\n    table[-1] -= 1",
  "a chain of equal nodes": `${NODE}node = None\nfor _ in range(N):\n    node = Node(node)\nwhile node:\n    node = node.next`,
  "whoever takes its values": "def ones():\n    while True:\n        yield 1\nsum(x for x, _ in zip(ones(), range(N)))",
  "the loop around it": "for _ in [0] * N:\n    while N:\n        break",
  "a recursive call":
    "left = [1] * 1800\ndef down(i):\n    while i < 2:\n        i += 1\n        left and left.pop() and down(0)\ndown(0)",
  "another thread":
    "import threading\ndone = []\nthreading.Timer(0.01, done.append, [1]).start()\nwhile not done:\n    pass",
  "a signal":
    "import signal\ndone = []\nsignal.signal(signal.SIGALRM, lambda *_: done.append(1))\nsignal.setitimer(0, 0.01)\nwhile not done:\n    pass",
  "a count, and writes a file that it never closes":
    'def run(i):\n    file = open("f", "w")\n    file.write("x")\n    while i or not file:\n        i -= 1\n    file = open("f")\n    assert file.read()\nrun(N)',
};

const program = (code) => ({ "main.py": `n, N = int(input()), 40_000\n${code}\nprint(2 * n)\n` });

let reports = {};
beforeAll(async () => {
  const all = [...Object.entries(STUCK).map(([id, [code]]) => [id, code]), ...Object.entries(ENDING)];
  reports = await gradeEach(await doubler(), Object.fromEntries(all.map(([id, code]) => [id, program(code)])));
});

it.each(Object.keys(STUCK))("says that a Python loop changes nothing if it %s", (id) => {
  expect(reports[id].failures[0].example.fault).toMatchObject({
    kind: "endless",
    message: "This loop never ends: each turn leaves every value that it uses as it was.",
    place: { line: STUCK[id][1] + 1 },
  });
});

it.each(Object.keys(ENDING))("gives full marks to a long Python loop that is ended by %s", (id) => {
  expect(reports[id]).toMatchObject({ score: 100, failures: [] });
});
