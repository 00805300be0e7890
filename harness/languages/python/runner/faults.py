"""Turns an exception into a fault at one of the student's lines."""

import os

from .loading import FOLDER
from .steps import Fault, own_files

Frame = tuple[str, int, str]
"""A file's path here, a line and a function's name."""


class Mismatch(Exception):
    """The work lacks something that a driver or a test needs. The message is a whole sentence for the student."""


def frames_of(error: BaseException) -> list[Frame]:
    """The innermost comes first."""
    frames = []
    trace = error.__traceback__
    while trace:
        # `runpy.run_path` leaves the path as the test wrote it.
        code = trace.tb_frame.f_code
        frames.append((os.path.normpath(os.path.join(FOLDER, code.co_filename)), trace.tb_lineno or 0, code.co_name))
        trace = trace.tb_next
    return frames[::-1]


def own_frames(error: BaseException) -> list[Frame]:
    return [(own_files[path], line, name) for path, line, name in frames_of(error) if path in own_files]


def describe(error: BaseException) -> str:
    try:
        message = str(error)
    except Exception:
        message = ""
    for path, name in own_files.items():
        message = message.replace(path, name)
    return type(error).__name__ + (message and f": {message}")


def status_of(error: SystemExit) -> int:
    return 0 if error.code is None else error.code & 255 if isinstance(error.code, int) else 1


def fault_of(error: BaseException) -> Fault:
    places = [frame[:2] for frame in own_frames(error)] or [("", 0)]
    if isinstance(error, Mismatch):
        return ("mismatch", str(error), "", 0)
    if isinstance(error, RecursionError):
        # The stack fills up at any line, so the one to blame is the call that repeats.
        return ("overflow", "", *max(sorted(set(places)), key=places.count))
    if isinstance(error, SystemExit):
        return ("exit", str(status_of(error)), *places[0])
    return ("memory" if isinstance(error, MemoryError) else "crash", describe(error), *places[0])
