import pytest

from entries import field
from kdtree import KDTree

DIGITS = range(10)


@pytest.fixture
def tree():
    tree = KDTree(2)
    for i in range(100):
        tree.insert(list(divmod(i * 37 % 100, 10)), f"k{i}", i)
    return tree


@pytest.mark.parametrize("side", DIGITS)
def test_square_has_its_edges(tree, side):
    assert len(tree.range([0, 0], [side, side])) == (side + 1) ** 2


@pytest.mark.parametrize("x", DIGITS)
def test_point_finds_its_key(tree, x):
    assert list(field(tree.range([x, 9 - x], [x, 9 - x])[0], "key")) == [x, 9 - x]
