from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Generic, TypeVar

V = TypeVar("V")


class Side(Enum):
    LEFT = auto()
    RIGHT = auto()


@dataclass(frozen=True, slots=True)
class Entry(Generic[V]):
    key: tuple[int, ...]
    id: str
    value: V
    depth: int


@dataclass(eq=False)
class Node(Generic[V]):
    entry: Entry[V]
    children: dict[Side, Node[V]] = field(default_factory=dict, repr=False)

    @property
    def axis(self) -> int:
        return self.entry.depth % len(self.entry.key)

    def side_of(self, key) -> Side:
        return Side.LEFT if key[self.axis] <= self.entry.key[self.axis] else Side.RIGHT

    def walk(self, sides):
        yield self.entry
        for side in sides(self):
            if side in self.children:
                yield from self.children[side].walk(sides)
