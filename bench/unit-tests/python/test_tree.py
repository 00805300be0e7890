import pytest

from kdtree import KDTree

DIGITS = range(10)


def keys_of(entries):
    return [list(entry["key"] if isinstance(entry, dict) else entry.key) for entry in entries]


@pytest.fixture
def tree():
    tree = KDTree(2)
    for i in range(100):
        tree.insert(list(divmod(i * 37 % 100, 10)), f"k{i}", i)
    return tree


@pytest.mark.parametrize("side", DIGITS)
def test_square_has_its_edges(tree, side):
    assert len(keys_of(tree.range([0, 0], [side, side]))) == (side + 1) ** 2


@pytest.mark.parametrize("x", DIGITS)
def test_point_finds_its_key(tree, x):
    assert keys_of(tree.range([x, 9 - x], [x, 9 - x])) == [[x, 9 - x]]
