"""Keeps pytest running from one trial of the search to the next, since its start takes most of a short run."""

import os

import pytest
from _pytest.config import _prepareconfig

MOST_RUNS = 20
"""A session holds on to every module that it has collected."""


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


def run_trial(args: list[str], plug_in: object) -> None:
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
