# Project 4, the treasure hunt
# Keeps the items in a kd tree and walks the player around the field.
# I did not get any outside help.
from sys import *

root = None
playerValue = 0
pickedUp = []


class Node:
    def __init__(self, point, type, value):
        self.point = point
        self.type = type
        self.value = value
        self.left = None
        self.right = None


def addNode(node, new, depth):
    if node == None:
        return new
    axis = depth % len(new.point)
    if node.point == new.point:
        node.value += new.value
    elif new.point[axis] <= node.point[axis]:
        node.left = addNode(node.left, new, depth + 1)
    else:
        node.right = addNode(node.right, new, depth + 1)
    return node


def printTree(node, depth):
    if node != None:
        print("  " * depth + node.type, node.point[0], node.point[1], node.value)
        printTree(node.left, depth + 1)
        printTree(node.right, depth + 1)


def findItems(node, low, high, depth):
    if node == None:
        return []
    items = []
    inside = True
    for i in range(len(low)):
        if node.point[i] not in range(low[i], high[i]):
            inside = False
    if inside:
        items.append(node)
    axis = depth % len(low)
    if low[axis] <= node.point[axis]:
        items = items + findItems(node.left, low, high, depth + 1)
    if high[axis] > node.point[axis]:
        items = items + findItems(node.right, low, high, depth + 1)
    return items


def movePlayer(x, y):
    global playerValue
    print("At " + str(x) + "," + str(y) + ": items within %d,%d to %d,%d" % (x - 5, y - 5, x + 5, y + 5))
    for item in findItems(root, [x - 5, y - 5], [x + 5, y + 5], 0):
        if item.value < 0:
            print("  ", item.type, item.point[0], item.point[1], item.value)
            playerValue += item.value
        elif item not in pickedUp:
            print("   {} {} at {},{}".format(item.type, item.value, item.point[0], item.point[1]))
            playerValue += item.value
            pickedUp.append(item)
    print("Player value now", playerValue)


history = "-h" in argv
if history:
    argv.remove("-h")

for line in open(argv[1]).readlines():
    words = line.split()
    if len(words) > 0:
        root = addNode(root, Node([int(words[1]), int(words[2])], words[0], float(words[3])), 0)
if history:
    printTree(root, 0)
print("Player value now", playerValue)

f = open(argv[2])
line = f.readline()
while line != "":
    if line.strip() != "":
        movePlayer(int(line.split()[0]), int(line.split()[1]))
    line = f.readline()
f.close()
exit()
