from dataclasses import dataclass, replace
from decimal import Decimal
from enum import Enum
from operator import add

from .kdtree import KDTree

REACH = 5
Effect = Enum("Effect", "HAZARD TREASURE NONE")


@dataclass
class Item:
    kind: str
    value: Decimal
    taken: bool = False

    def __add__(self, other):
        return replace(self, value=self.value + other.value)

    @property
    def effect(self):
        return Effect.HAZARD if self.value < 0 else Effect.NONE if self.taken else Effect.TREASURE


class Game:
    def __init__(self, rows):
        self.value = Decimal()
        self.field = KDTree[Item](merge=add)
        for kind, *key, value in rows:
            self.field[tuple(map(int, key))] = Item(kind, Decimal(value))

    def outline(self):
        for node in self.field:
            yield "  " * node.depth + "{0.kind} {1} {2} {0.value}".format(node.value, *node.key)

    def play(self, positions):
        yield f"Player value now {self.value}"
        for x, y in positions:
            low, high = (x - REACH, y - REACH), (x + REACH, y + REACH)
            yield "At {},{}: items within {},{} to {},{}".format(x, y, *low, *high)
            for node in self.field.within(low, high):
                item = node.value
                match item.effect, node.key:
                    case Effect.HAZARD, (at_x, at_y):
                        yield f"   {item.kind} {at_x} {at_y} {item.value}"
                    case Effect.TREASURE, (at_x, at_y):
                        yield f"   {item.kind} {item.value} at {at_x},{at_y}"
                        item.taken = True
                    case _:
                        continue
                self.value += item.value
            yield f"Player value now {self.value}"
