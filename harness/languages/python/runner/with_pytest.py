"""Runs a file under the real pytest, with this plug-in and no other."""

import os
from collections.abc import Generator

os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"

import unittest

import pytest

from .monitor import Monitor, Test
from .trials import is_for_trials

UNUSED = "cacheprovider faulthandler junitxml pastebin stepwise setuponly setupplan unraisableexception threadexception"
OWN_MARKS = ("parametrize", "skip", "skipif", "xfail", "usefixtures", "filterwarnings")


def test_for(item: pytest.Item) -> Test:
    file, _, rest = item.nodeid.partition("::")
    path, bracket, parameters = rest.partition("[")
    *owners, name = path.split("::")
    label = f"{'.'.join([os.path.basename(file)[:-3], *owners])}#{name}"
    tags = [f"tag:{mark.name}" for mark in item.iter_markers() if mark.name not in OWN_MARKS]
    titles = [*owners, name + bracket + parameters]
    return Test("/".join(titles), titles, [name, label, *tags], getattr(item, "function", None))


class PlugIn:
    def follow(self, monitor: Monitor) -> None:
        self.monitor = monitor
        self.has_collected = False

    def pytest_exception_interact(self, node: pytest.Collector, call: pytest.CallInfo) -> None:
        if call.when == "collect":
            error = call.excinfo.value
            self.monitor.ended(
                Test(""), error.__cause__ if isinstance(error, node.CollectError) and error.__cause__ else error
            )

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        self.has_collected = True
        items[:] = [item for item in items if self.monitor.is_wanted(test_for(item).id)]

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator:
        self.error, self.is_skipped, self.printed = None, False, ""
        self.monitor.started(test_for(item))
        yield
        if self.is_skipped and not self.error:
            self.monitor.skipped(test_for(item))
        else:
            self.monitor.ended(test_for(item), self.error, self.printed)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo) -> Generator:
        report = (yield).get_result()
        self.is_skipped = self.is_skipped or report.skipped
        self.printed = report.capstdout + report.capstderr
        if report.failed and not self.error:
            error = call.excinfo.value if call.excinfo else None
            self.error = (
                error if error and "doctest" not in type(error).__module__ else AssertionError(report.longreprtext)
            )


plug_in = PlugIn()


def run(path: str, monitor: Monitor) -> None:
    monitor.guard("TestCase.", unittest.TestCase)
    monitor.guard("pytest.", pytest)
    with open(".gradehound/pytest.ini", "w") as settings:
        settings.write("[pytest]\npython_files =\n")
    with open(path, encoding="utf-8") as file:
        doctests = ["--doctest-modules"] if ">>> " in file.read() else []
    options = ["-c", ".gradehound/pytest.ini", "--rootdir=.", "--confcutdir=.", "--basetemp=.gradehound/tmp"]
    options += ["--capture=sys", "--tb=native", "--no-header", "--no-summary", "-q", *doctests]
    args = [*options, *(f"-pno:{name}" for name in UNUSED.split()), path]
    plug_in.follow(monitor)
    if monitor.is_repeated or is_for_trials():
        # It uses pytest's internals, so it never has the last word on whether a test passes.
        from .kept_pytest import run_kept

        run_kept(args, plug_in)
        return
    pytest.main(args, plugins=[plug_in])
    if not plug_in.has_collected:
        # pytest prints why conftest.py could not be loaded, and keeps no exception. Loading it again raises one.
        import runpy

        folder = os.path.dirname(path)
        while folder.startswith(os.getcwd()):
            if os.path.exists(os.path.join(folder, "conftest.py")):
                runpy.run_path(os.path.join(folder, "conftest.py"))
            folder = os.path.dirname(folder)
