"""Runs a program inside the runner, with fresh modules and streams."""

import atexit
import io
import os
import sys

from . import files, loading, steps
from .channel import Channel, encode
from .faults import fault_of
from .pauses import shorten_pauses
from .typed import type_input

INPUT = os.path.join(loading.FOLDER, ".gradehound", "input")
KEPT_ERRORS = 4000


class Tail(io.TextIOBase):
    """Keeps the end of what is written."""

    text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text)[-KEPT_ERRORS:]
        return len(text)


def set_input(data: bytes) -> None:
    """Through descriptor 0, since a program may call `open(0)`."""
    with open(INPUT, "wb") as file:
        file.write(data)
    descriptor = os.open(INPUT, os.O_RDONLY)
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    sys.stdin = sys.__stdin__ = io.open(0, encoding="utf-8", closefd=False)


def run_program(
    entry: str, fallbacks: list[str], args: list[str], stdin: bytes, wants_files: bool, marks: Channel | None
) -> tuple[str, steps.Fault | None, bool]:
    """Returns the reply's text, the fault, and whether the runner can be used again. With `marks`, the input is typed."""
    shorten_pauses()
    set_input(stdin)
    if marks:
        type_input(marks)
    output = sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", newline="\n", closefd=False)
    errors = sys.stderr = Tail()
    sys.argv = [os.path.basename(entry), *args]
    before = files.stamps() if wants_files else {}
    fault = None
    try:
        loading.run(loading.new_module(entry, True, fallbacks))
    except BaseException as error:
        fault = fault_of(error)
        if isinstance(error, SystemExit) and not isinstance(error.code, (int, type(None))):
            errors.write(str(error.code))
    threads = sys.modules["threading"].enumerate()[1:] if "threading" in sys.modules else []
    # A pool's idle threads wait for these calls, after which no pool can be used again.
    pool_stoppers = sys.modules["threading"]._threading_atexits if threads else []
    for stop in reversed(pool_stoppers):
        stop()
    for thread in threads:
        if not thread.daemon:
            thread.join()
    atexit._run_exitfuncs()
    atexit._clear()
    loading.run_finalizers()
    fault = steps.current.ending() or fault
    for stream in (sys.stdout, output):
        try:
            stream.flush()
        except Exception:
            pass  # The program has closed or replaced it.
    written = files.written_since(before) if wants_files else ""
    os.chdir(loading.FOLDER)
    is_clean = files.empty_folder() and not pool_stoppers and not any(thread.is_alive() for thread in threads)
    return f"{encode(errors.text)} {written}", fault, is_clean
