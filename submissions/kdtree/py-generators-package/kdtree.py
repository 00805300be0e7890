"""The name under which the assignment asks for the tree."""

from spatial import Entry, KDTree

__all__ = ["Entry", "KDTree"]
