package proj4;

public class KDTree<AnyType> {
    public KDTree(int k) {
        // TODO: design the nodes, a way to insert, and a search for the items in a box.
    }
}
