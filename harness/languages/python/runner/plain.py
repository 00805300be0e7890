"""Starts a program that runs alone in its process. It only sets the budget and reports what happened."""

import atexit
import builtins
import io
import os
import sys
import time

from . import files, loading, steps
from .channel import Channel, decode
from .faults import fault_of

MOST_DEPTH = 5000


class Typed(io.RawIOBase):
    """Gives a line at a time, as a terminal does, and marks in the output where each was read."""

    def __init__(self, marks: Channel) -> None:
        self.marks = marks
        self.rest = io.BytesIO(sys.stdin.buffer.read())
        self.is_at_line_start = True

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def close(self) -> None:
        """Several streams may share it."""

    def readinto(self, buffer: memoryview) -> int:
        line = self.rest.readline(len(buffer))
        if line and self.is_at_line_start:
            flush_output()
            self.marks.reply(0, "")
        self.is_at_line_start = line.endswith(b"\n")
        buffer[: len(line)] = line
        return len(line)


def type_input(typed: Typed) -> None:
    """Descriptor 0 has been read to its end, so the other ways to it must lead here too."""
    plain_open, plain_read = open, os.read

    def typed_open(file: object, mode: str = "r", *args: object, **options: object) -> io.IOBase:
        if file not in (0, "/dev/stdin"):
            return plain_open(file, mode, *args, **options)
        stream = io.BufferedReader(typed)
        return stream if "b" in mode else io.TextIOWrapper(stream, encoding="utf-8")

    builtins.open = typed_open
    os.read = lambda descriptor, most: typed.read(most) if descriptor == 0 else plain_read(descriptor, most)
    sys.stdin = sys.__stdin__ = typed_open(0)


def flush_output() -> None:
    if not sys.__stdout__.closed:
        sys.__stdout__.flush()


def main() -> None:
    with open(".gradehound/launch", encoding="utf-8") as file:
        *prelude, (_, marker, seed, budget, scans, typed, wants_files, entry, *fallbacks) = (
            line.split(" ") for line in file.read().split("\n")[:-1]
        )
    loading.install()
    for word, *fields in prelude:
        __import__(decode(fields[0])) if word == "preload" else loading.obey(word, fields)
    loading.seed_random(int(seed))
    report = Channel(2, marker)
    if typed == "true":
        type_input(Typed(Channel(1, marker)))
    sys.stdout.reconfigure(newline="\n")
    before = files.stamps() if wants_files == "true" else None

    def on_stop(fault: steps.Fault) -> None:
        flush_output()
        report.reply(steps.current.taken(), "", fault, True)
        # The harness ends the process. Until then, no `finally` of the student's may print.
        time.sleep(1e6)

    def on_exit() -> None:
        loading.run_finalizers()
        report.reply(
            steps.current.taken(), "" if before is None else files.written_since(before), steps.current.ending()
        )

    atexit.register(on_exit)
    report.reply(0, "")
    path = loading.path_of(entry)
    sys.argv[0] = decode(entry)
    sys.setrecursionlimit(MOST_DEPTH)
    steps.charge_scans(scans == "true")
    steps.Budget(int(budget), on_stop)
    try:
        loading.run(loading.new_module(path, True, [loading.path_of(one) for one in fallbacks]))
    except BaseException as error:
        report.reply(steps.current.taken(), "", fault_of(error))
        raise error if isinstance(error, SystemExit) else SystemExit(1) from None
