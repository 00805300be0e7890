from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

V = TypeVar("V")


@dataclass(eq=False)
class Node(Generic[V]):
    key: list[int]
    id: str
    value: V
    depth: int
    left: "Node[V] | None" = None
    right: "Node[V] | None" = None


class KDTree(Generic[V]):
    """A KD-tree for any k. It loops where it could recurse, because sorted input makes it as deep as it is large."""

    def __init__(self, k: int) -> None:
        self.k = k
        self.root: Node[V] | None = None

    def insert(self, key: list[int], id: str, value: V, combine: Callable[[V, V], V]) -> None:
        """A key that is already there keeps its id, and `combine` gives its new value."""
        if self.root is None:
            self.root = Node(key, id, value, 0)
            return
        node = self.root
        while key != node.key:
            axis = node.depth % self.k
            side = "left" if key[axis] <= node.key[axis] else "right"
            if getattr(node, side) is None:
                setattr(node, side, Node(key, id, value, node.depth + 1))
                return
            node = getattr(node, side)
        node.value = combine(node.value, value)

    def range(self, low: list[int], high: list[int]) -> list[Node[V]]:
        """Every entry in the box from `low` to `high`, edges included."""
        found = []
        to_search = [self.root] if self.root else []
        while to_search:
            node = to_search.pop()
            if all(least <= one <= most for least, one, most in zip(low, node.key, high)):
                found.append(node)
            axis = node.depth % self.k
            # Ties go left, so a box that only touches the split can hold keys of the left side alone.
            if node.right and high[axis] > node.key[axis]:
                to_search.append(node.right)
            if node.left and low[axis] <= node.key[axis]:
                to_search.append(node.left)
        return found

    def entries(self) -> list[Node[V]]:
        """Every entry: a node, then its left side, then its right side."""
        listed = []
        to_list = [self.root] if self.root else []
        while to_list:
            node = to_list.pop()
            listed.append(node)
            to_list += [child for child in (node.right, node.left) if child]
        return listed
