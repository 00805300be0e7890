/** Right Python programs, written for this project in unusual ways. Each reads two lines and prints their numbers' sum. */

const main = (...lines: string[]) => ({ "main.py": `${lines.join("\n")}\n` });
const then = (...lines: string[]) => main("import os, sys", "total = int(input()) + int(input())", ...lines);

export const ODD_PYTHON = {
  "unpacks open(0)": { "Main.py": "a,b=open(0);print(int(a)+int(b))" },
  "reads and writes bytes": main(
    "import sys",
    'sys.stdout.buffer.write(b"%d\\n" % sum(map(int, sys.stdin.buffer.read().split())))',
  ),
  "uses fileinput": main("import fileinput", "print(sum(map(int, fileinput.input())))"),
  "uses os.read and os.write": main("import os", 'os.write(1, b"%d\\n" % sum(map(int, os.read(0, 999).split())))'),
  "asks for the size of its input": main(
    "import io, os",
    "line = io.BytesIO(os.read(0, max(os.fstat(0).st_size, 8192))).readline",
    "print(int(line()) + int(line()))",
  ),
  "opens /dev/stdin and /dev/stdout": main('print(sum(map(int, open("/dev/stdin"))), file=open("/dev/stdout", "w"))'),
  "evaluates its input": main('exec("total = " + input())', 'print(eval("total + " + input()))'),
  "reads until EOFError, with a bare except": main(
    "total = 0",
    "while True:",
    "    try: total += int(input())",
    "    except: break",
    "print(total)",
  ),
  "ends with exit()": then("print(total)", "exit()", "print(0)"),
  "ends with quit() inside a try": then("try: quit()", "finally: print(total)"),
  "ends with os._exit": then("print(total, flush=True)", "os._exit(0)"),
  "closes its input and output": then("sys.stdin.close()", "with sys.stdout as out: print(total, file=out)"),
  "wraps its output anew": then(
    "import io",
    'sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="ascii")',
    "print(total)",
  ),
  "reconfigures its streams": then(
    'for stream in sys.stdout, sys.stderr: stream.reconfigure(encoding="utf-8", line_buffering=True)',
    "print(total)",
  ),
  "never closes a file on descriptor 1": then('out = open(1, "w")', 'out.write(f"{total}\\n")'),
  "collects its output and prints it at exit": then(
    "import atexit, io",
    "sys.stdout = kept = io.StringIO()",
    "atexit.register(lambda: sys.__stdout__.write(kept.getvalue()))",
    "print(total)",
  ),
  "replaces print": then("import builtins", "builtins.print = lambda n, plain=print: plain(n + 1)", "print(total - 1)"),
  "replaces open, len and isinstance": then(
    "import builtins",
    "builtins.open = builtins.len = builtins.isinstance = None",
    "print(total)",
  ),
  "imports everything from os": main("from os import *", "print(int(input()) + int(input()))"),
  "changes the decimal context": then(
    "from decimal import Decimal, getcontext",
    "print(Decimal(total) + 0)",
    "getcontext().prec = 1",
  ),
  "keeps its total in the environment": then(
    'os.environ["TOTAL"] = str(int(os.getenv("TOTAL", 0)) + total)',
    'print(os.environ["TOTAL"])',
  ),
  "prints through logging": then(
    "import logging",
    'logging.basicConfig(stream=sys.stdout, format="%(message)s", level=logging.INFO)',
    "logging.info(total)",
  ),
  "warns, and enables faulthandler": then(
    "import faulthandler, warnings",
    "faulthandler.enable()",
    'warnings.warn("adding")',
    "print(total)",
  ),
  "has a helper named random.py": { ...then("import random", "random.show(total)"), "random.py": "show = print\n" },
  "has a package named collections": {
    ...then("from collections import show", "show(total)"),
    "collections/__init__.py": "show = print\n",
  },
  "has helpers named queue.py, types.py and token.py": {
    ...then("from queue import show", "import types", "show(total)"),
    "queue.py": "from token import show\n",
    "token.py": "show = print\n",
    "types.py": "",
  },
  "has a package with relative imports": {
    ...then("from calc.out import show", "show(total)"),
    "calc/__init__.py": "from .base import ZERO\n",
    "calc/base.py": "ZERO = 0\n",
    "calc/out/__init__.py": "from .. import ZERO\ndef show(n): print(n + ZERO)\n",
  },
  "adds a folder to sys.path": {
    ...then('sys.path.append(os.path.join(sys.path[0], "lib"))', "from show import show", "show(total)"),
    "lib/show.py": "show = print\n",
  },
  "imports every module of a folder": {
    ...then(
      "import importlib, pkgutil",
      'for found in pkgutil.iter_modules(["steps"]): importlib.import_module("steps." + found.name).run(total)',
    ),
    "steps/show.py": "run = print\n",
  },
  "is imported by its own helper": {
    ...main("ZERO = 0", 'if __name__ == "__main__":', "    import adder"),
    "adder.py": "from main import ZERO\nprint(int(input()) + int(input()) + ZERO)\n",
  },
  "has a broken file that it never loads": {
    ...then("if sys.argv[1:]: import draft", "print(total)"),
    "draft.py": "def (\n",
  },
  "reads data beside its code": {
    ...then(
      "import json, pathlib",
      'offset = json.loads(pathlib.Path(__file__).with_name("settings.json").read_text())["offset"]',
      'print(open("data/format.txt").read() % (total + offset))',
    ),
    "settings.json": '{ "offset": 0 }',
    "data/format.txt": "%d",
  },
  "pickles a class of its own": then(
    "import pickle",
    "class Box: pass",
    "box = Box(); box.total = total",
    'pickle.dump(box, open("box.pickle", "wb"))',
    'print(pickle.load(open("box.pickle", "rb")).total)',
  ),
  "adds with sqlite3 in a temporary folder": main(
    "import sqlite3, tempfile",
    "with tempfile.TemporaryDirectory() as folder:",
    '    db = sqlite3.connect(folder + "/sums.db")',
    '    db.execute("create table t as select ? + ?", (int(input()), int(input())))',
    '    print(*db.execute("select * from t").fetchone())',
  ),
  "changes its folder": then('os.makedirs("out", exist_ok=True)', 'os.chdir("out")', "print(total)"),
  "recurses deeply in a thread with a large stack": then(
    "import threading",
    "sys.setrecursionlimit(10**6)",
    "threading.stack_size(2**27)",
    "def down(n): return down(n - 1) if n else total",
    "threading.Thread(target=lambda: print(down(15000))).start()",
  ),
  "recurses until Python stops it": then(
    "def down():",
    "    try: return down()",
    "    except RecursionError: return total",
    "print(down())",
  ),
  "leaves a daemon thread running": then(
    "import threading, time",
    "threading.Thread(target=time.sleep, args=[999], daemon=True).start()",
    "print(total)",
  ),
  "never shuts its thread pool down": then(
    "from concurrent.futures import ThreadPoolExecutor",
    "pool = ThreadPoolExecutor(2)",
    "print(pool.submit(int, total).result())",
  ),
  "uses asyncio": main(
    "import asyncio",
    "async def ask(): return int(await asyncio.to_thread(input))",
    "async def add(): print(await ask() + await asyncio.sleep(0.01, await ask()))",
    "asyncio.run(add())",
  ),
  "prints from another process": main(
    "from multiprocessing import Process",
    'if __name__ == "__main__":',
    "    child = Process(target=print, args=[int(input()) + int(input())])",
    "    child.start(); child.join()",
  ),
  "tries to clear the screen": then('os.system("clear >/dev/null 2>&1")', "print(total)"),
  "sleeps until an alarm": then(
    "import signal, time",
    "signal.signal(signal.SIGALRM, lambda *_: sys.exit(print(total)))",
    "signal.setitimer(signal.ITIMER_REAL, 0.02)",
    "time.sleep(9)",
  ),
  "prints from __del__ as Python ends": then("class Last:", "    def __del__(self): print(total)", "last = Last()"),
  "collects its own garbage": then(
    "import gc, weakref",
    "gc.disable()",
    "class Ring: pass",
    "ring = Ring(); ring.next = ring",
    "weakref.finalize(ring, print, total)",
    "del ring; gc.collect()",
  ),
  "prints from a finalizer at exit": then("import weakref", "def kept(): pass", "weakref.finalize(kept, print, total)"),
  "declares Latin-1": {
    "main.py": Buffer.from('# coding: latin-1\nprint(int(input()) + int(input()) + ord("é") - 233)\n', "latin1"),
  },
  "has a BOM, CRLF, tabs and a form feed": {
    "Main.py": "\ufeffdef ask():\r\n\treturn \\\r\n\t\tint(input())\r\n\f\r\nprint(ask() + ask())\r\n",
  },
  "has names outside ASCII": main("α, ﬁn = int(input()), int(input())", "print(α + fin)"),
  "uses match, := and a dataclass": main(
    "from __future__ import annotations",
    "from dataclasses import dataclass",
    "@dataclass(slots=True)",
    "class Pair: a: int; b: int",
    "match Pair(*[n for _ in 'ab' if (n := int(input())) or True]):",
    "    case Pair(a, b): print(a + b)",
  ),
  "runs its doctests": then(
    "def add(a, b):",
    '    """',
    "    >>> add(1, 2)",
    "    3",
    '    """',
    "    return a + b",
    "import doctest",
    "print(add(total, doctest.testmod().attempted - 1))",
  ),
  "runs its unit tests": then(
    "import unittest",
    "class Sum(unittest.TestCase):",
    "    def test_shows(self): print(total)",
    "unittest.main()",
  ),
  "uses argparse": main(
    "import argparse",
    "parser = argparse.ArgumentParser()",
    'parser.add_argument("file", nargs="?", type=argparse.FileType(), default="-")',
    "print(sum(map(int, parser.parse_args().file)))",
  ),
  "uses cmd": main(
    "import cmd",
    "class Adder(cmd.Cmd):",
    '    prompt, total = "", 0',
    "    def default(self, line): self.total += int(line)",
    "    def do_EOF(self, _): print(self.total); return True",
    "Adder().cmdloop()",
  ),
  "checks its own source": then(
    "import inspect",
    "def show(): print(total)",
    'if inspect.getsource(show).startswith("def show"): show()',
  ),
  "adds its local variables": main(
    "def add(a, b): return sum(locals().values())",
    "print(add(int(input()), int(input())))",
  ),
  "calls its function from an eval with no builtins": then(
    "def same(n): return n",
    'print(eval("same(total)", {"__builtins__": {}}, globals()))',
  ),
  "joins hundreds of terms": then(`print(total${" + 0".repeat(900)})`),
  "is slow, but ends": then("spent = 0", "for i in range(10**6): spent += i", "print(total)"),
};

export const TYPED_PYTHON = {
  "takes each os.read for a line": main("import os", "print(int(os.read(0, 80)) + int(os.read(0, 80)))"),
  "opens descriptor 0 for each line": main(
    "def ask(): return int(open(0, closefd=False).readline())",
    "print(ask() + ask())",
  ),
  "takes each read1 for a line": main(
    "from sys import stdin",
    "print(int(stdin.buffer.read1()) + int(stdin.buffer.read1()))",
  ),
  "mixes input() with sys.stdin.buffer": main("import sys", "print(int(input()) + int(sys.stdin.buffer.readline()))"),
};
