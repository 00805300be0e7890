"""Follows a framework through one file: gives each test its steps, and sends the events of test-protocol.ts."""

import builtins
import re
from collections.abc import Callable
from itertools import compress
from operator import is_not

from . import steps
from .channel import Channel, encode
from .faults import describe, fault_of, frames_of, own_frames
from .frames import names_used_by
from .needs import modules_from, need_behind
from .shared_data import Snapshot, values_named

FIRST_PROGRESS = 64
"""The first report comes at 1/64 of the budget: a loop can fill the memory long before it uses up its steps."""
MOST_FRAMES = 8
LONGEST = 20_000
NOISE = re.compile(r" at 0x[0-9a-fA-F]+|, use '?-vv?'? to show|\n *Use -v to get .* diff")
"""Addresses differ from run to run, and a student cannot give pytest the options that it advises."""


class Test:
    """With no titles, it is a class or the whole file."""

    def __init__(
        self, id: str, titles: list[str] = [], labels: list[str] = [], function: Callable | None = None
    ) -> None:
        self.id = id
        self.function = function
        weights = [f"weight={function.__weight__}"] if hasattr(function, "__weight__") else []
        self.fields = [id, " > ".join(title[:200] for title in titles), "\n".join([*titles, *labels, *weights])]


class Monitor:
    def __init__(
        self,
        channel: Channel,
        ordinary: int,
        budgets: dict[str, list[int]],
        runaways: list[str],
        ids: list[str],
        cuts: dict[str, int],
    ) -> None:
        self.channel = channel
        self.ordinary, self.budgets = ordinary, budgets
        self.runaways = runaways
        self.ids = set(ids)
        self.cuts = cuts
        self.namesakes: dict[str, dict[int, int]] = {}
        self.bails = self.passes_expected_failures = False
        self.is_over = False
        """No more tests are wanted."""
        self.test_files: dict[str, str] = {}
        self.tried_imports: dict[str, list[int]] = {}
        self.broken: dict[str, str] = {}
        """The student's files that do not compile."""
        self.missing: dict[str, steps.Fault] = {}
        """By name, what the tests import and the work does not define."""
        self.shared_names: list[str] = []
        """Of the variables that several tests may use."""
        self.shared: Snapshot | None = None
        self.has_shared_changed = False
        self.guarded: list[tuple[str, dict, dict]] = []
        self.guard("", builtins)
        self.reset_steps()

    def send(self, word: str, fields: list[str] = [], fault: steps.Fault | None = None, is_last: bool = False) -> None:
        self.channel.reply(steps.current.taken(), " ".join([word, *map(encode, fields)]), fault, is_last)

    def guard(self, prefix: str, owner: object) -> None:
        """The work must leave the functions of this module or class as they are."""
        # `gettext.install` sets `_` each time that the work is imported.
        own = {name: one for name, one in vars(owner).items() if callable(one) and name.isidentifier() and name != "_"}
        self.guarded.append((prefix, vars(owner), own))

    def id_of(self, test: object, name: str) -> str:
        """Numbers the tests of one name in the order they are met. Their parameters may repeat, or come from the work."""
        places = self.namesakes.setdefault(name, {})
        place = places.setdefault(id(test), len(places) + 1)
        return name if place == 1 else f"{name}[{place}]"

    def is_wanted(self, id: str) -> bool:
        return not self.ids or id in self.ids

    def started(self, test: Test) -> None:
        if self.shared_names and not self.shared:
            self.shared = Snapshot(values_named(self.shared_names, modules_from(self.test_files)))
        self.send("started", test.fields)
        self.reset_steps(test.id)
        if test.id in self.cuts:
            budget = steps.Budget(self.cuts[test.id])
            if budget.steps == 0:
                budget.stop(("exit", "", "", 0))

    def skipped(self, test: Test) -> None:
        self.send("skipped", test.fields)

    def ended(self, test: Test, error: BaseException | None, printed: str = "") -> None:
        for prefix, present, original in self.guarded:
            for name in compress(original, map(is_not, map(present.get, original), original.values())):
                self.send("tampered", [], ("forbidden", prefix + name, "", 0))
        stop = steps.current.ending()
        if stop and stop[0] == "endless" and test.id not in self.cuts:
            self.runaways.append(f"{stop[2]}:{stop[3]}")
        fault = stop or self.need_of(test)
        if not fault and not error:
            self.send("passed", test.fields)
        else:
            self.is_over = self.bails
            if self.shared and not self.has_shared_changed and self.shared.may_be_outdated():
                self.has_shared_changed = True
                self.send("statics")
            message, fault = ("", fault) if fault else self.explain(error)
            frames = [f"{line} {name} {file}" for file, line, name in own_frames(error)[:MOST_FRAMES]] if error else []
            places = [
                f"{line} {self.test_files[path]}"
                for path, line, _ in (frames_of(error) if error else [])
                if path in self.test_files
            ]
            details = [
                NOISE.sub("", message[:LONGEST]),
                "",
                "",
                "\n".join(frames),
                "".join(places[:1]),
                printed[:LONGEST],
            ]
            self.send("failed", [*test.fields, *details], fault, is_last=fault is not None and fault[0] == "memory")
        self.reset_steps()

    def need_of(self, test: Test) -> steps.Fault | None:
        """A test may only check that a name is there, which its stand-in would pass."""
        function = test.function
        while hasattr(function, "__wrapped__"):
            function = function.__wrapped__
        used = names_used_by(function.__code__) if self.missing and hasattr(function, "__code__") else ()
        return next((fault for name, fault in self.missing.items() if name in used), None)

    def explain(self, error: BaseException) -> tuple[str, steps.Fault | None]:
        """The test's own message, or else the fault of the student's code."""
        if isinstance(error, SyntaxError) and error.filename in self.broken:
            return "", ("missing", "", self.broken[error.filename], 0)
        if own_frames(error) or isinstance(error, (MemoryError, RecursionError)):
            return "", fault_of(error)
        is_verdict = isinstance(error, AssertionError) or type(error).__name__ in ("Failed", "DocTestFailure")
        return describe(error).partition(": ")[2] if is_verdict else describe(error), need_behind(error)

    def reset_steps(self, id: str = "") -> None:
        self.present_budgets = self.budgets.get(id, self.budgets[""])
        budget = steps.Budget(self.present_budgets[0], first=-(-self.ordinary // FIRST_PROGRESS))
        budget.on_progress = self.on_progress

    def on_progress(self, loop: steps.Fault) -> int:
        self.send("progress", [], loop)
        return self.present_budgets[min(self.runaways.count(f"{loop[2]}:{loop[3]}"), len(self.present_budgets) - 1)]
