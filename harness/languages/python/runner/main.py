"""Answers the requests of languages/protocol.ts, one case after another."""

import os
import sys
from binascii import a2b_base64
from collections.abc import Callable
from types import ModuleType

from . import loading, steps
from .channel import Channel, decode
from .faults import fault_of
from .plain import MOST_DEPTH
from .program import run_program, set_input
from .student import Student


class Case:
    def __init__(self, part: str, budget: str, later_budget: str, _scans: str) -> None:
        self.part = part
        self.budget = int(budget)
        self.later_budget = int(later_budget)
        self.driver: Callable | None = None
        self.unloaded: steps.Fault | None = None
        """Why the work did not load. It would fail in the same way for each request."""
        self.modules: dict[str, ModuleType] = {}


class Runner:
    def __init__(self) -> None:
        self.channel = Channel(1)
        self.entries: dict[str, tuple[str, list[str]]] = {}
        self.driver: dict[str, Callable] = {}
        self.open: list[Case] = []
        self.case = Case("", "0", "0", "")
        self.shows_prints = False
        self.seed = 0
        self.marks: Channel | None = None

    def serve(self) -> None:
        requests = os.dup(0)
        os.makedirs(".gradehound", exist_ok=True)
        set_input(b"")
        loading.install()
        for line in self.channel.lines(requests):
            if line.startswith("?"):
                self.answer(line[1:])
            else:
                word, *fields = line.split(" ")
                self.obey(word, fields)

    def obey(self, word: str, fields: list[str]) -> None:
        if word == "resume":
            self.switch_to(self.open[int(fields[0])])
        elif word in ("case", "beside"):
            self.open_case(fields, keeps_others=word == "beside")
        elif word == "hello":
            self.channel.marker = fields[0]
            self.channel.reply(0, "ready")
            self.channel.flushes_each, self.shows_prints = (field == "true" for field in fields[1:3])
            self.seed = int(fields[3])
        elif word == "entry":
            self.entries[decode(fields[0])] = (loading.path_of(fields[1]), [loading.path_of(one) for one in fields[2:]])
        elif word == "driver":
            exec(compile(decode(fields[0]), "<driver>", "exec"), self.driver)
        elif word == "calls":
            from . import calls

            self.driver["driver"] = calls.driver
        elif word == "preload":
            __import__(decode(fields[0]))
        elif word == "apart":
            self.channel.reply(0, "true")
        elif word == "changes":
            steps.make_changes(fields)
        elif word == "covered":
            self.channel.reply(0, " ".join(map(str, steps.covered)))
        elif word == "typed":
            self.marks = Channel(1, self.channel.marker)
        elif word == "run":
            self.run(fields)
        elif word in ("testfile", "cut", "bail", "listen", "tests"):
            from . import unit_tests

            unit_tests.obey(word, fields, self.channel, self.seed)
        else:
            loading.obey(word, fields)

    def switch_to(self, case: Case) -> None:
        self.case.modules = loading.take_modules()
        sys.modules.update(case.modules)
        self.case = case

    def open_case(self, fields: list[str], keeps_others: bool) -> None:
        self.switch_to(Case(*fields))
        self.open = [*(self.open if keeps_others else []), self.case]
        steps.charge_scans(fields[3] == "true")
        self.start_afresh()
        if self.shows_prints:
            sys.stdout = sys.stderr = open(1, "w", 1, encoding="utf-8", closefd=False)
        elif getattr(sys.stdout, "name", None) != os.devnull or sys.stdout.closed:
            sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8", errors="replace")

    def start_afresh(self) -> None:
        sys.setrecursionlimit(MOST_DEPTH)
        loading.seed_random(self.seed)

    def answer(self, request: str) -> None:
        case, budget, fault = self.case, steps.Budget(self.case.budget), None
        if case.unloaded:
            return self.reply(0, "", case.unloaded)
        pieces: list[str] = []
        try:
            if case.driver is None:
                loading.take_modules()
                entry, fallbacks = self.entries[case.part]
                student = Student(loading.run(loading.new_module(entry, False, fallbacks)))
                case.driver = self.driver["driver"](student, case.part)
            case.driver(request, pieces.append)
        except BaseException as error:
            fault = fault_of(error)
        fault = budget.ending() or fault
        if case.driver is None:
            case.unloaded = fault
        if fault and fault[0] == "endless":
            case.budget = case.later_budget
        self.reply(budget.taken(), "".join(pieces), fault)

    def run(self, fields: list[str]) -> None:
        self.channel.out.flush()
        loading.take_modules()
        self.start_afresh()
        budget = steps.Budget(self.case.budget)
        args = [decode(field) for field in fields[2:]]
        text, fault, is_clean = run_program(
            *self.entries[self.case.part], args, a2b_base64(fields[1]), fields[0] == "true", self.marks
        )
        self.reply(budget.taken(), text, fault, not is_clean)

    def reply(self, taken: int, text: str, fault: steps.Fault | None, is_last: bool = False) -> None:
        is_last = is_last or (fault is not None and fault[0] == "memory")
        self.channel.reply(taken, text, fault, is_last)
        if is_last:
            os._exit(0)


def main() -> None:
    try:
        Runner().serve()
    except BaseException:
        sys.stderr = sys.__stderr__
        raise
    os._exit(0)
