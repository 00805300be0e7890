import sys

from kdtree import KDTree


# The arguments are: [-h] treasure.txt positions.txt
def main(args):
    KDTree(2)
    # TODO: read the treasure file into the tree, then move the player through the positions.


if __name__ == "__main__":
    main(sys.argv[1:])
