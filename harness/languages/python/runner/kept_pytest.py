"""Keeps pytest running while one file is run again and again, since its start takes most of a short run."""

import os
from pathlib import Path

import pytest
from _pytest.assertion import rewrite
from _pytest.config import _prepareconfig

MOST_RUNS = 50
"""A session holds on to every module that it has collected."""


plain_rewrite = rewrite._rewrite_test
rewritten: dict[tuple[Path, bytes], tuple] = {}


def rewrite_once(path: Path, config: pytest.Config) -> tuple:
    """pytest's own cache goes by a file's time and size, and would leave the tests on disk."""
    key = (path, path.read_bytes())
    if key not in rewritten:
        rewritten[key] = plain_rewrite(path, config)
    return rewritten[key]


rewrite._rewrite_test = rewrite_once


class KeptSession:
    """What `pytest.main` does, with the collecting and running apart from the start and the end."""

    def __init__(self, args: list[str], plug_in: object) -> None:
        self.args = args
        self.runs = 0
        self.config = _prepareconfig(["--keep-duplicates", *args], [plug_in])
        self.session = pytest.Session.from_config(self.config)
        self.config._do_configure()
        self.config.hook.pytest_sessionstart(session=self.session)

    def run(self) -> None:
        """The file is imported afresh, and the last test's tear-down ends the fixtures of every scope."""
        self.runs += 1
        self.session.testsfailed = 0
        self.config.hook.pytest_collection(session=self.session)
        if not self.session.testsfailed:
            self.config.hook.pytest_runtestloop(session=self.session)

    def is_spent(self) -> bool:
        """Only a new session empties the temporary folder, or imports a conftest.py again with the changed work."""
        project = str(self.config.rootpath) + os.sep
        plug_ins = [str(getattr(one, "__file__", "")) for one in self.config.pluginmanager.get_plugins()]
        return (
            self.runs >= MOST_RUNS
            or os.path.exists(self.config.option.basetemp)
            or any(file.startswith(project) for file in plug_ins)
        )

    def close(self) -> None:
        self.config.hook.pytest_sessionfinish(session=self.session, exitstatus=0)
        self.config._ensure_unconfigure()


kept: KeptSession | None = None


def run_kept(args: list[str], plug_in: object) -> None:
    """`plug_in` must be the same each time."""
    global kept
    session, kept = kept, None
    if session and session.args != args:
        session.close()
        session = None
    session = session or KeptSession(args, plug_in)
    try:
        session.run()
        kept = None if session.is_spent() else session
    finally:
        if not kept:
            session.close()
