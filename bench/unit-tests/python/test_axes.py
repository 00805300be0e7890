import pytest

from entries import field
from kdtree import KDTree


@pytest.mark.parametrize("axes", range(1, 11))
def test_finds_each_of_many_keys(axes):
    tree = KDTree(axes)
    keys = [[(i + 1) * (37 + 14 * axis) % 211 for axis in range(axes)] for i in range(200)]
    for i, key in enumerate(keys):
        tree.insert(key, "k", i)
    for i, key in enumerate(keys):
        assert field(tree.range(key, key)[0], "value") == i
