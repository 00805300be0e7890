# My KD tree. Every node is a dictionary.

found = []


def makeNode(key, id, value, depth):
    return {"key": key, "id": id, "value": value, "depth": depth, "left": None, "right": None}


def makeEntry(node):
    return {"key": node["key"], "id": node["id"], "value": node["value"], "depth": node["depth"]}


class KDTree:
    root = None

    def __init__(self, k):
        self.k = k

    def insert(self, key, id, value):
        print("inserting", key)
        self.root = self.insertHelper(self.root, key, id, value, 0)

    def insertHelper(self, node, key, id, value, depth):
        if node == None:
            return makeNode(key, id, value, depth)
        if node["key"] == key:
            print("already there")
            node["value"] = value
        elif key[depth % self.k] <= node["key"][depth % self.k]:
            node["left"] = self.insertHelper(node["left"], key, id, value, depth + 1)
        else:
            node["right"] = self.insertHelper(node["right"], key, id, value, depth + 1)
        return node

    def range(self, low, high):
        global found
        found = []
        self.rangeHelper(self.root, low, high)
        return found

    def rangeHelper(self, node, low, high):
        if node == None:
            return
        print("looking at", node["key"])
        inside = True
        for i in range(self.k):
            if node["key"][i] not in range(low[i], high[i] + 1):
                inside = False
        if inside:
            found.append(makeEntry(node))
        axis = node["depth"] % self.k
        if low[axis] <= node["key"][axis]:
            self.rangeHelper(node["left"], low, high)
        if high[axis] > node["key"][axis]:
            self.rangeHelper(node["right"], low, high)

    def entries(self):
        return self.entriesHelper(self.root)

    def entriesHelper(self, node):
        if node == None:
            return []
        return [makeEntry(node)] + self.entriesHelper(node["left"]) + self.entriesHelper(node["right"])


# the example from the handout
t = KDTree(2)
for p in [[50, 50], [30, 60], [70, 40], [50, 20], [20, 80]]:
    t.insert(p, "test", 1)
print(t.entries())
assert len(t.range([30, 20], [50, 55])) == 2
