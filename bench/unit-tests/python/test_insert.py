import pytest

from entries import field
from kdtree import KDTree

THIRD_KEYS = [(4, 9, 2), (5, 9, 2), (6, 9, 1), (4, 1, 2), (5, 1, 2), (6, 1, 1), (-1, -1, 2), (9, 5, 1)]


def test_starts_empty():
    assert list(KDTree(2).entries()) == []


def test_repeated_key_takes_the_new_value_and_keeps_its_id():
    tree = KDTree(2)
    tree.insert([1, 2], "first", 1)
    tree.insert([1, 2], "second", 2)
    assert [(field(entry, "id"), field(entry, "value")) for entry in tree.entries()] == [("first", 2)]


@pytest.mark.parametrize("x, y, depth", THIRD_KEYS)
def test_third_key_has_its_depth(x, y, depth):
    tree = KDTree(2)
    tree.insert([5, 5], "root", 0)
    tree.insert([3, 3], "left", 0)
    tree.insert([x, y], "third", 0)
    assert [field(entry, "depth") for entry in tree.entries() if field(entry, "id") == "third"] == [depth]
