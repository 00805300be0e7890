"""Runs a file under the real unittest."""

import os
import sys
import unittest
from collections.abc import Iterator
from importlib import import_module

from .monitor import Monitor, Test
from .needs import defined_by_work
from .unit_tests import Printed


def cases_in(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for member in suite:
        yield from cases_in(member) if isinstance(member, unittest.TestSuite) else [member]


def module_name(path: str) -> str:
    """As a runner that discovers the file would name it, and with the folder that such a runner puts on the path."""
    folder, name = os.path.split(os.path.splitext(path)[0])
    while os.path.exists(os.path.join(folder, "__init__.py")) and os.path.dirname(folder) != folder:
        folder, name = os.path.dirname(folder), f"{os.path.basename(folder)}.{name}"
    sys.path.insert(0, folder)
    return name


class Result(unittest.TestResult):
    """A test with subtests fails at its first that does."""

    def __init__(self, monitor: Monitor, stem: str) -> None:
        super().__init__()
        self.monitor = monitor
        self.stem = stem
        self.error: BaseException | None = None
        self.is_skipped = False

    def test_for(self, case: unittest.TestCase) -> Test:
        owner, name = type(case).__name__, (
            case.id().rpartition(".")[2] if type(case).__module__ != "doctest" else case.id()
        )
        id = self.monitor.id_of(case, f"{owner}/{name}")
        return Test(id, [owner, name], [f"{self.stem}.{owner}#{name}"], getattr(type(case), name, None))

    def startTest(self, case: unittest.TestCase) -> None:
        self.error, self.is_skipped = None, False
        self.streams = sys.stdout, sys.stderr = Printed(), Printed()
        self.monitor.started(self.test_for(case))

    def stopTest(self, case: unittest.TestCase) -> None:
        if self.is_skipped and not self.error:
            self.monitor.skipped(self.test_for(case))
        else:
            printed = "".join(stream.getvalue() for stream in self.streams)
            self.monitor.ended(self.test_for(case), self.error, printed)
        self.shouldStop = self.monitor.is_over

    def addError(self, case: unittest.TestCase, error: tuple) -> None:
        if isinstance(case, unittest.TestCase):
            self.error = self.error or error[1]
            return
        # unittest describes an error in a fixture as "setUpClass (module.Class)".
        fixture, _, owner = str(case).rstrip(")").partition(" (")
        if fixture.startswith("setUp"):
            self.monitor.ended(Test(owner.rpartition(".")[2] if fixture == "setUpClass" else ""), error[1])

    addFailure = addError

    def addSubTest(self, case: unittest.TestCase, subtest: unittest.TestCase, error: tuple | None) -> None:
        if error:
            self.addError(case, error)

    def addSkip(self, case: unittest.TestCase, _reason: object) -> None:
        self.is_skipped = self.is_skipped or not hasattr(case, "test_case")

    def addExpectedFailure(self, case: unittest.TestCase, error: tuple) -> None:
        if not self.monitor.passes_expected_failures:
            self.addSkip(case, error)

    def addUnexpectedSuccess(self, case: unittest.TestCase) -> None:
        self.error = AssertionError("The test was expected to fail, and passed.")


def run(path: str, monitor: Monitor) -> None:
    monitor.guard("TestCase.", unittest.TestCase)
    result = Result(monitor, os.path.basename(path)[:-3])
    loader = unittest.TestLoader()
    cases = list(cases_in(loader.loadTestsFromModule(import_module(module_name(path)))))
    if loader.errors:
        raise cases[0]._exception
    of_work = defined_by_work()
    given = [case for case in cases if id(type(case)) not in of_work]
    unittest.TestSuite(case for case in given if monitor.is_wanted(result.test_for(case).id)).run(result)
