from collections import namedtuple

Entry = namedtuple("Entry", ["key", "id", "value", "depth"])


class KDTree:
    """A KD-tree whose keys have k coordinates. README.md has the rules."""

    def __init__(self, k):
        self.k = k

    def insert(self, key, id, value):
        """Adds an entry. A key that is already there gets the new value and keeps its first id."""
        raise NotImplementedError("insert is not written yet")

    def range(self, low, high):
        """Returns a list of every entry in the box from low to high, edges included."""
        raise NotImplementedError("range is not written yet")

    def entries(self):
        """Returns a list of every entry: a node, then its left side, then its right side."""
        raise NotImplementedError("entries is not written yet")
