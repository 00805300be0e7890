from abc import ABC, abstractmethod
from functools import partialmethod

from .grid import Cell, Point


class Animal(ABC):
    def __init_subclass__(cls, *, watches: Cell, flees: bool):
        cls.watches, cls.flees = watches, flees

    def __init__(self, row: int, col: int, field: list[list[str]]):
        self._field = field
        self.current = Point(row, col)
        self.previous = self.closest = Point(-1, -1)

    @abstractmethod
    def may_enter(self, cell: Cell) -> bool: ...

    def _cells(self) -> dict[Point, Cell]:
        return {Point(r, c): Cell(letter) for r, row in enumerate(self._field) for c, letter in enumerate(row)}

    def find_closest(self) -> None:
        seen = (point for point, cell in self._cells().items() if cell is self.watches)
        self.closest = min(seen, key=lambda point: abs(point - self.current), default=self.closest)

    def move_animal(self) -> None:
        here = self.previous = self.current
        plan = self.closest.toward(here) if self.flees else here.toward(self.closest)
        cells = self._cells()
        valid = (to for move in plan.onward() if (to := here + move) in cells and self.may_enter(cells[to]))
        self.current = next(valid, here)

    def _report(self, point: str, axis: str) -> int:
        return getattr(getattr(self, point), axis)

    get_closest_row = partialmethod(_report, "closest", "row")
    get_closest_col = partialmethod(_report, "closest", "col")
    get_current_row = partialmethod(_report, "current", "row")
    get_current_col = partialmethod(_report, "current", "col")
    get_previous_row = partialmethod(_report, "previous", "row")
    get_previous_col = partialmethod(_report, "previous", "col")
