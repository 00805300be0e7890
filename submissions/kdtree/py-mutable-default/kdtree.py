from collections import namedtuple

Entry = namedtuple("Entry", ["key", "id", "value", "depth"])


class Node:
    def __init__(self, entry):
        self.entry = entry
        self.left = self.right = None


def put(node, key, id, value, depth=0):
    if node is None:
        return Node(Entry(key, id, value, depth))
    axis = depth % len(key)
    if key == node.entry.key:
        node.entry = node.entry._replace(value=value)
    elif key[axis] <= node.entry.key[axis]:
        node.left = put(node.left, key, id, value, depth + 1)
    else:
        node.right = put(node.right, key, id, value, depth + 1)
    return node


def search(node, low, high, found):
    if node:
        key = node.entry.key
        axis = node.entry.depth % len(key)
        if all(a <= x <= b for a, x, b in zip(low, key, high)):
            found.append(node.entry)
        if low[axis] <= key[axis]:
            search(node.left, low, high, found)
        if high[axis] > key[axis]:
            search(node.right, low, high, found)
    return found


def listing(node, found=[]):
    if node:
        found.append(node.entry)
        listing(node.left, found)
        listing(node.right, found)
    return found


class KDTree:
    def __init__(self, k):
        self.root = None

    def insert(self, key, id, value):
        self.root = put(self.root, key, id, value)

    def range(self, low, high):
        return search(self.root, low, high, [])

    def entries(self):
        return listing(self.root)
