class KDTree:
    def __init__(self, k):
        self.k = k

    # TODO: design the nodes, a way to insert, and a search for the items in a box.
