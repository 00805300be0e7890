"""Starts a program that runs alone in its process. It only sets the budget and reports what happened."""

import atexit
import sys
import time

from . import files, loading, steps
from .channel import Channel, decode
from .faults import fault_of
from .pauses import shorten_pauses
from .typed import flush_output, type_input

MOST_DEPTH = 5000


def main() -> None:
    with open(".gradehound/launch", encoding="utf-8") as file:
        *prelude, (_, marker, seed, budget, scans, typed, wants_files, entry, *fallbacks) = (
            line.split(" ") for line in file.read().split("\n")[:-1]
        )
    loading.install()
    for word, *fields in prelude:
        __import__(decode(fields[0])) if word == "preload" else loading.obey(word, fields)
    loading.seed_random(int(seed))
    shorten_pauses()
    report = Channel(2, marker)
    if typed == "true":
        type_input(Channel(1, marker))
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
