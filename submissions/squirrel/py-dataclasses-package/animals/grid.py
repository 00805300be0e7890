from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, unique
from itertools import dropwhile


@unique
class Cell(str, Enum):
    GRASS = "-"
    SQUIRREL = "S"
    TERRIER = "D"
    FENCE = "F"
    TREE = "T"


class Move(Enum):
    DOWN_LEFT = 1, -1
    LEFT = 0, -1
    UP_LEFT = -1, -1
    UP = -1, 0
    UP_RIGHT = -1, 1
    RIGHT = 0, 1
    DOWN_RIGHT = 1, 1
    DOWN = 1, 0

    def onward(self):
        yield from dropwhile(lambda move: move is not self, Move)
        yield Move.DOWN_LEFT


@dataclass(frozen=True, slots=True)
class Point:
    row: int
    col: int

    def __add__(self, move: Move) -> Point:
        down, right = move.value
        return Point(self.row + down, self.col + right)

    def __sub__(self, other: Point) -> complex:
        return complex(self.row - other.row, self.col - other.col)

    def toward(self, other: Point) -> Move:
        gap = other - self
        return Move(tuple((part > 0) - (part < 0) for part in (gap.real, gap.imag)))
