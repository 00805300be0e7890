"""Counts the steps of the student's code, as Steps.java does for Java. compiler/counting.py puts in the calls."""

import builtins
import sys
from collections import deque
from collections.abc import Callable
from itertools import chain, repeat
from types import FrameType

from . import stuck
from .frames import depth_of

Fault = tuple[str, str, str, int]
"""Its kind, its detail, and the student's file and line."""

WATCHED = 3000
"""Code that has spent its budget is watched for this many more steps, to see which loop it is stuck in."""
WATCHED_IN_A_TRIAL = 10
"""Nobody is told where a trial of the search was stuck."""
FIRST_LOOK = 4096
"""From here on, each time that its steps have grown by GROWTH, code is briefly watched for a loop that changes nothing."""
STEPS_FOR_ONE_WATCHED = 256
GROWTH = 8
CHARACTERS_IN_A_STEP = 8

own_files: dict[str, str] = {}
"""The student's own name for each of their files, by its path here."""


class Stopped(Exception):
    """From here on every step raises this, so the student's code unwinds whatever it catches."""


class Budget:
    """A step takes the next item of an iterator, which costs far less than a call to Python code."""

    def __init__(self, most: int, on_stop: Callable[[Fault], None] | None = None, first: int = FIRST_LOOK) -> None:
        global current
        current = self
        self.steps, self.most = min(first, most), most
        self.on_stop = on_stop
        self.on_progress: Callable[[Fault], int] | None = None
        self.reason: Fault | None = None
        self.over = 0
        self.is_watching = False
        self.turns: dict[tuple[str, int], int] = {}
        self.depths: dict[tuple[str, int], int] = {}
        self.leave(self.steps)

    def leave(self, steps: int) -> None:
        self.left = repeat(True, max(0, steps))
        builtins.__dict__["<step>"] = chain(self.left, iter(self.overrun, None)).__next__

    def taken(self) -> int:
        return self.steps - self.left.__length_hint__() + self.over

    def ending(self) -> Fault | None:
        """Why the code was stopped, if it was."""
        return self.reason or (self.endless() if self.taken() > self.most else None)

    def stop(self, fault: Fault) -> Stopped:
        if not self.reason:
            self.reason = fault
            self.steps -= self.left.__length_hint__()
            self.leave(0)
            if self.on_stop:
                self.on_stop(fault)
        return Stopped("stopped by the grader")

    def charge(self, steps: int) -> None:
        left = self.left.__length_hint__() - steps
        self.over -= min(0, left)
        self.leave(left)

    def overrun(self) -> str:
        if self.reason:
            raise self.stop(self.reason)
        if not self.is_watching:
            self.is_watching = True
            stuck.forget()
        self.over += 1
        if self.steps < self.most and not self.on_progress:
            watched = min(WATCHED, self.steps // STEPS_FOR_ONE_WATCHED)
        else:
            watched = WATCHED_IN_A_TRIAL if is_trial else WATCHED
            self.note(sys._getframe(1))
        if self.over > watched:
            self.grow()
        return "watched"

    def note(self, frame: FrameType) -> None:
        self.last = (own_files.get(frame.f_code.co_filename, ""), frame.f_lineno)
        if frame.f_lineno != frame.f_code.co_firstlineno or frame.f_code.co_name == "<module>":
            self.turns[self.last] = self.turns.get(self.last, 0) + 1
            if self.turns[self.last] == 2:
                self.depths[self.last] = depth_of(frame)

    def grow(self) -> None:
        loop = self.endless()
        if self.steps < self.most and self.on_progress:
            self.most = self.on_progress(loop)
        if self.steps >= self.most:
            raise self.stop(loop)
        taken, self.over, self.turns, self.depths = self.taken(), 0, {}, {}
        self.is_watching = False
        self.steps = max(taken, min(self.most, GROWTH * max(self.steps, 1)))
        self.leave(self.steps - taken)

    def endless(self) -> Fault:
        """Blames the outermost loop that repeats: the one with the fewest calls around it, and then the first by line."""
        last = getattr(self, "last", ("", 0))
        return ("endless", "", *min(self.depths, key=lambda place: (self.depths[place], place), default=last))


def watch_loop(names: tuple[str, ...]) -> None:
    frame = sys._getframe(1)
    if stuck.is_stuck(frame, names, stuck.FIRST_WORDS + current.steps):
        raise current.stop(("endless", "stuck", own_files.get(frame.f_code.co_filename, ""), frame.f_lineno))


def charged(searched: object) -> object:
    if isinstance(searched, (list, tuple, deque)):
        current.charge(len(searched))
    elif isinstance(searched, str):
        current.charge(len(searched) // CHARACTERS_IN_A_STEP)
    return searched


def charge_scans(should_charge: bool) -> None:
    """A search such as `x in list` has no step counter, so it is charged for the elements that it may visit."""
    builtins.__dict__["<scan>"] = charged if should_charge else lambda searched: searched


class Covered(dict):
    """The switches that the code has passed, with their picks. Only the first passing of each calls Python code."""

    def __missing__(self, switch: int) -> int:
        return self.setdefault(switch, picks.get(switch, 0))


picks: dict[int, int] = {}
covered = Covered()
is_trial = False


def make_changes(fields: list[str]) -> None:
    """From the line "changes SWITCH:CHANGE..."."""
    global is_trial
    is_trial = True
    covered.clear()
    picks.clear()
    picks.update(tuple(map(int, field.split(":"))) for field in fields)


builtins.__dict__.update({"<enter>": stuck.turns.pop, "<watch>": watch_loop})
builtins.__dict__["__gradehound_pick__"] = covered.__getitem__
builtins.__dict__["__gradehound_tallies__"] = [0] * (1 << 11)
charge_scans(False)
current = Budget(0)
