from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

V = TypeVar("V")
Key = tuple[int, ...]


@dataclass(slots=True)
class Node(Generic[V]):
    key: Key
    value: V
    depth: int
    left: Node[V] | None = None
    right: Node[V] | None = None

    def side_of(self, key: Key) -> str:
        axis = self.depth % len(key)
        return "left" if key[axis] <= self.key[axis] else "right"


@dataclass
class KDTree(Generic[V]):
    merge: Callable[[V, V], V]
    root: Node[V] | None = None

    def __setitem__(self, key: Key, value: V) -> None:
        holder, link, depth = self, "root", 0
        while node := getattr(holder, link):
            if node.key == key:
                node.value = self.merge(node.value, value)
                return
            holder, link, depth = node, node.side_of(key), depth + 1
        setattr(holder, link, Node(key, value, depth))

    def _walk(self, sides) -> Iterator[Node[V]]:
        stack = [self.root]
        while stack:
            if node := stack.pop():
                yield node
                stack.extend(getattr(node, side) for side in sides(node))

    def __iter__(self) -> Iterator[Node[V]]:
        return self._walk(lambda _: ("right", "left"))

    def within(self, low: Key, high: Key) -> Iterator[Node[V]]:
        for node in self._walk(lambda node: dict.fromkeys(map(node.side_of, (high, low)))):
            if all(a <= x <= b for a, x, b in zip(low, node.key, high)):
                yield node
