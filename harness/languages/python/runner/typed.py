"""Gives a program its input a line at a time, as a terminal does."""

import builtins
import io
import os
import sys

from .channel import Channel

plain_read = os.read


class Typed(io.RawIOBase):
    """Marks in the output where each line was read."""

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


def type_input(marks: Channel) -> None:
    """This reads descriptor 0 to its end, so the other ways to it must lead here too."""
    typed = Typed(marks)

    def typed_open(file: object, mode: str = "r", *args: object, **options: object) -> io.IOBase:
        if file not in (0, "/dev/stdin"):
            return io.open(file, mode, *args, **options)
        stream = io.BufferedReader(typed)
        return stream if "b" in mode else io.TextIOWrapper(stream, encoding="utf-8")

    builtins.open = typed_open
    os.read = lambda descriptor, most: typed.read(most) if descriptor == 0 else plain_read(descriptor, most)
    sys.stdin = sys.__stdin__ = typed_open(0)


def flush_output() -> None:
    if not sys.__stdout__.closed:
        sys.__stdout__.flush()
