"""The treasure hunt: reference solution. Usage: proj4.py [-h] <treasure file> <positions file>"""
import sys
from operator import add

from kdtree import KDTree, Node

REACH = 5


def read_rows(path: str) -> list[list[str]]:
    with open(path) as file:
        return [line.split() for line in file if line.strip()]


def listing(item: Node[float]) -> str:
    return f"{item.id} {item.key[0]} {item.key[1]} {item.value}"


def sighting(item: Node[float]) -> str:
    return f"{item.id} {item.value} at {item.key[0]},{item.key[1]}"


def play(treasure_path: str, positions_path: str, history: bool) -> None:
    tree: KDTree[float] = KDTree(2)
    for kind, x, y, value in read_rows(treasure_path):
        tree.insert([int(x), int(y)], kind, float(value), add)
    player_value, collected = 0.0, set()
    if history:
        for item in tree.entries():
            print("  " * item.depth + listing(item))
        print("Player value now", player_value)

    for row in read_rows(positions_path):
        x, y = map(int, row)
        low, high = [x - REACH, y - REACH], [x + REACH, y + REACH]
        found = [item for item in tree.range(low, high) if item not in collected]
        for item in found:
            player_value += item.value
            if item.value >= 0:
                collected.add(item)
        if history:
            print(f"At {x},{y}: items within {low[0]},{low[1]} to {high[0]},{high[1]}")
            for item in found:
                print("   " + (listing(item) if item.value < 0 else sighting(item)))
            print("Player value now", player_value)
    if not history:
        print("Player value now", player_value)


if __name__ == "__main__":
    files = [arg for arg in sys.argv[1:] if arg != "-h"]
    if len(files) != 2:
        sys.exit("Usage: proj4.py [-h] <treasure file> <positions file>")
    play(*files, history="-h" in sys.argv)
