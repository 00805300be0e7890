"""Keeps one session of pytest from file to file, since its start takes most of a short run. It uses pytest's internals."""

import sys
from pathlib import Path

import pytest
from _pytest.assertion import rewrite, truncate
from _pytest.capture import CaptureIO
from _pytest.config import _prepareconfig

plain_rewrite = rewrite._rewrite_test
rewritten: dict[tuple[Path, bytes], tuple] = {}


def rewrite_once(path: Path, config: pytest.Config) -> tuple:
    """pytest's own cache goes by a file's time and size, and would leave the tests on disk."""
    key = (path, path.read_bytes())
    if key not in rewritten:
        rewritten[key] = plain_rewrite(path, config)
    return rewritten[key]


rewrite._rewrite_test = rewrite_once
# pytest shows 8 lines of a comparison. Its -vv would show all, but take long over a diff of large values.
truncate.DEFAULT_MAX_LINES, truncate.DEFAULT_MAX_CHARS = 40, 4000
# pytest's usual way of capturing leaves the streams a descriptor, and the quicker way that is used here does not.
CaptureIO.fileno = lambda _: sys.__stderr__.fileno()


def copy_of(value: object) -> object:
    if type(value) is dict:
        return {key: copy_of(inner) for key, inner in value.items()}
    return value.copy() if type(value) in (list, set) else value


class OnlyWanted:
    """Does not collect a class or a function that has no part in any of the `ids`."""

    ids: set[str] = set()

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, name: str) -> list | None:
        return None if not self.ids or any(name in id for id in self.ids) else []


class KeptSession:
    """What `pytest.main` does, with the collecting and running apart from the start and the end."""

    def __init__(self, args: list[str], plug_in: object) -> None:
        self.wanted = OnlyWanted()
        self.config = _prepareconfig(args, [plug_in, self.wanted])
        self.session = pytest.Session.from_config(self.config)
        self.config._do_configure()
        self.config.hook.pytest_sessionstart(session=self.session)
        self.manager = self.config.pluginmanager
        self.plug_ins = self.manager.get_plugins()
        self.capture = self.manager.get_plugin("capturemanager")
        self.capture.stop_global_capturing()
        parts = [self.session, self.manager, self.manager.rewrite_hook]
        parts += map(self.manager.get_plugin, ["funcmanage", "terminalreporter"])
        self.at_start = [(vars(part), copy_of(vars(part))) for part in parts]
        """Of all that remembers a file's tests and fixtures."""

    def run(self, path: str, has_doctests: bool, ids: set[str]) -> bool:
        """Returns whether the session is as new again."""
        self.wanted.ids = ids
        self.config.args = [path]
        self.config.option.doctestmodules = has_doctests
        self.capture.start_global_capturing()
        self.capture.suspend_global_capture()
        self.config.hook.pytest_collection(session=self.session)
        if not self.session.testsfailed:
            self.config.hook.pytest_runtestloop(session=self.session)
        self.session._setupstate.teardown_exact(None)
        self.capture.stop_global_capturing()
        # Only a new session empties the temporary folder, or forgets a plug-in that the tests have loaded.
        if (self.config.rootpath / self.config.option.basetemp).exists() or self.manager.get_plugins() != self.plug_ins:
            return False
        for present, at_start in self.at_start:
            present.clear()
            present.update(copy_of(at_start))
        return True

    def close(self) -> None:
        self.config.hook.pytest_sessionfinish(session=self.session, exitstatus=0)
        self.config._ensure_unconfigure()
