"""Runs a file under the real pytest, with this plug-in and no other."""

import os
from collections.abc import Generator
from itertools import takewhile
from pathlib import Path

os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"

import unittest

import pytest

from .loading import FOLDER
from .monitor import Monitor, Test
from .needs import defined_by_work

CAN_KEEP = pytest.__version__.split(".")[0] in ("7", "8", "9")
"""The releases whose internals kept_pytest.py is known to fit."""
if CAN_KEEP:
    from .kept_pytest import KeptSession

UNUSED = "cacheprovider faulthandler pastebin stepwise setuponly setupplan unraisableexception threadexception"
OPTIONS = [
    *("-c", ".gradehound/pytest.ini", "--rootdir=.", "--confcutdir=."),
    # pytest resolves this only when a test asks for it, and the work may have changed folder by then.
    f"--basetemp={FOLDER}/.gradehound/tmp",
    *("--capture=sys", "--tb=native", "--no-header", "--no-summary", "-q"),
    *(f"-pno:{name}" for name in UNUSED.split()),
]
OWN_MARKS = ("parametrize", "skip", "skipif", "xfail", "usefixtures", "filterwarnings")


def nodes_of(item: pytest.Item) -> list:
    """Those below its file. A conftest.py may have rewritten `item.nodeid`."""
    return list(takewhile(lambda node: not isinstance(node, pytest.File), reversed(item.listchain())))[::-1]


def of_doctest(error: BaseException) -> BaseException:
    """What went wrong in a doctest's first failed example. Any other error is returned as it is."""
    if "doctest" not in type(error).__module__:
        return error
    failure = getattr(error, "failures", [error])[0]
    if hasattr(failure, "exc_info"):
        return failure.exc_info[1]
    source, expected = failure.example.source, failure.example.want
    return AssertionError(f">>> {source}Expected:\n{expected}Got:\n{failure.got}")


class PlugIn:
    def follow(self, monitor: Monitor) -> None:
        self.monitor = monitor
        self.has_collected = False

    def id_for(self, item: pytest.Item) -> str:
        owners = [node.name for node in nodes_of(item)[:-1]]
        return self.monitor.id_of(item, "/".join([*owners, item.name.partition("[")[0]]))

    def test_for(self, item: pytest.Item) -> Test:
        titles = [node.name for node in nodes_of(item)]
        owners, name = titles[:-1], item.name.partition("[")[0]
        label = f"{'.'.join([Path(item.getparent(pytest.File).name).stem, *owners])}#{name}"
        tags = [f"tag:{mark.name}" for mark in item.iter_markers() if mark.name not in OWN_MARKS]
        return Test(self.id_for(item), titles, [name, label, *tags], getattr(item, "function", None))

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        """Gives it its id before any hook changes the order."""
        self.id_for(item)

    def pytest_exception_interact(self, node: pytest.Collector, call: pytest.CallInfo) -> None:
        if call.when == "collect":
            error = call.excinfo.value
            self.monitor.ended(
                Test(""), error.__cause__ if isinstance(error, node.CollectError) and error.__cause__ else error
            )

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        self.has_collected = True
        of_work = defined_by_work()
        given = [item for item in items if id(getattr(nodes_of(item)[0], "obj", None)) not in of_work]
        items[:] = [item for item in given if self.monitor.is_wanted(self.id_for(item))]
        for item in items:
            if isinstance(item, pytest.Function):
                # Nobody reads pytest's own account of a failure, which takes longer than most tests.
                item.repr_failure = lambda _: ""

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator:
        self.error, self.is_skipped, self.printed = None, False, ""
        test = self.test_for(item)
        self.monitor.started(test)
        yield
        if self.is_skipped and not self.error:
            self.monitor.skipped(test)
        else:
            self.monitor.ended(test, self.error, self.printed)
        if self.monitor.is_over:
            item.session.items.clear()

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo) -> Generator:
        report = (yield).get_result()
        is_expected = hasattr(report, "wasxfail") and self.monitor.passes_expected_failures
        self.is_skipped = self.is_skipped or (report.skipped and not is_expected)
        self.printed = report.capstdout + report.capstderr
        if report.failed and not self.error:
            error = call.excinfo.value if call.excinfo else None
            self.error = of_doctest(error) if error else AssertionError(report.longreprtext)


plug_in = PlugIn()
kept: "KeptSession | None" = None


def write_settings() -> None:
    os.makedirs(".gradehound", exist_ok=True)
    with open(".gradehound/pytest.ini", "w") as settings:
        settings.write("[pytest]\npython_files =\n")


def start_session() -> None:
    global kept
    if CAN_KEEP and not kept:
        write_settings()
        kept = KeptSession([*OPTIONS, ".gradehound"], plug_in)


def end_session() -> None:
    global kept
    session, kept = kept, None
    if session:
        session.close()


def conftests_above(path: str) -> list[str]:
    """The nearest comes first."""
    folders = [folder for folder in Path(path).parents if folder.is_relative_to(FOLDER)]
    return [str(file) for folder in folders if (file := folder / "conftest.py").exists()]


def run(path: str, monitor: Monitor) -> None:
    monitor.guard("TestCase.", unittest.TestCase)
    monitor.guard("pytest.", pytest)
    with open(path, encoding="utf-8") as file:
        has_doctests = ">>> " in file.read()
    plug_in.follow(monitor)
    # A conftest.py may hook into the session's start, and must be imported again with the work.
    if conftests_above(path) or not CAN_KEEP:
        return run_alone(path, has_doctests)
    start_session()
    is_as_new = False
    try:
        is_as_new = kept.run(path, has_doctests, monitor.ids)
    finally:
        if not is_as_new:
            end_session()


def run_alone(path: str, has_doctests: bool) -> None:
    end_session()
    write_settings()
    pytest.main([*OPTIONS, *(["--doctest-modules"] if has_doctests else []), path], plugins=[plug_in])
    if not plug_in.has_collected:
        # pytest prints why conftest.py could not be loaded, and keeps no exception. Loading it again raises one.
        import runpy

        for conftest in conftests_above(path):
            runpy.run_path(conftest)
