from dataclasses import dataclass, replace
from typing import Generic

from .nodes import Entry, Node, Side, V


@dataclass
class KDTree(Generic[V]):
    k: int
    root: Node[V] | None = None

    def insert(self, key, id: str, value: V, /) -> None:
        key = tuple(key)
        node = self.root = self.root or Node(Entry(key, id, value, 0))
        while True:
            match node.entry:
                case Entry(key=same) if same == key:
                    node.entry = replace(node.entry, value=value)
                    return
                case Entry(depth=depth):
                    if (side := node.side_of(key)) not in node.children:
                        node.children[side] = Node(Entry(key, id, value, depth + 1))
                    node = node.children[side]

    def _walk(self, sides):
        if self.root:
            yield from self.root.walk(sides)

    def range(self, low, high) -> list[Entry[V]]:
        near = self._walk(lambda node: {node.side_of(low), node.side_of(high)})
        return [entry for entry in near if all(a <= x <= b for a, x, b in zip(low, entry.key, high, strict=True))]

    def __iter__(self):
        return self._walk(lambda _: Side)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def entries(self) -> list[Entry[V]]:
        return [*self]
