"""The runner's end of languages/protocol.ts."""

import os
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterator

from .steps import Fault


def encode(data: str | bytes) -> str:
    return b2a_base64(data if isinstance(data, bytes) else data.encode(errors="replace"), newline=False).decode()


def decode(field: str) -> str:
    return a2b_base64(field).decode(errors="replace")


class Channel:
    """Has its own copy of the descriptor, since the student's code or a test may close or redirect the original."""

    def __init__(self, descriptor: int, marker: str = "") -> None:
        self.marker = marker
        self.flushes_each = True
        self.out = open(os.dup(descriptor), "wb", 1 << 16)

    def reply(self, steps: int, text: str, fault: Fault | None = None, is_last: bool = False) -> None:
        if fault or is_last or "\n" in text:
            kind, detail, file, line = fault or ("", "", "", 0)
            text = f"!{'last' if is_last else ''} {kind} {encode(detail)} {encode(file)} {line} {encode(text)}"
        else:
            text = " " + text
        self.out.write(f"{self.marker}{steps}{text}\n".encode(errors="replace"))
        if self.flushes_each or is_last:
            self.out.flush()

    def lines(self, descriptor: int) -> Iterator[str]:
        """Replies are sent whenever there is nothing left to read."""
        pieces: list[bytes] = []
        while piece := os.read(descriptor, 1 << 18):
            pieces.append(piece)
            if b"\n" in piece:
                *whole, rest = b"".join(pieces).split(b"\n")
                pieces = [rest]
                yield from map(bytes.decode, whole)
                self.out.flush()
