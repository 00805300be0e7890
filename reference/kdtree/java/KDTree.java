import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** A KD-tree for any k. It loops where it could recurse, because sorted input makes it as deep as it is large. */
public class KDTree<V> {
    private static final class Node<V> {
        final int[] key;
        final String id;
        final int depth;
        V value;
        Node<V> left;
        Node<V> right;

        Node(int[] key, String id, V value, int depth) {
            this.key = key;
            this.id = id;
            this.value = value;
            this.depth = depth;
        }

        Entry<V> entry() {
            return new Entry<>(key, id, value, depth);
        }
    }

    private final int k;
    private Node<V> root;

    public KDTree(int k) {
        this.k = k;
    }

    /** A key that is already there gets the new value and keeps its first id. */
    public void insert(int[] key, String id, V value) {
        if (root == null) {
            root = new Node<>(key, id, value, 0);
            return;
        }
        Node<V> node = root;
        while (!Arrays.equals(key, node.key)) {
            int axis = axisOf(node);
            boolean goesLeft = key[axis] <= node.key[axis];
            Node<V> child = goesLeft ? node.left : node.right;
            if (child == null) {
                Node<V> leaf = new Node<>(key, id, value, node.depth + 1);
                if (goesLeft) node.left = leaf;
                else node.right = leaf;
                return;
            }
            node = child;
        }
        node.value = value;
    }

    /** Every entry in the box from {@code low} to {@code high}, edges included. */
    public List<Entry<V>> range(int[] low, int[] high) {
        List<Entry<V>> found = new ArrayList<>();
        Deque<Node<V>> toSearch = stackWithRoot();
        while (!toSearch.isEmpty()) {
            Node<V> node = toSearch.pop();
            if (inBox(node.key, low, high)) found.add(node.entry());
            int axis = axisOf(node);
            int split = node.key[axis];
            // Ties go left, so a box that only touches the split can hold keys of the left side alone.
            if (node.left != null && low[axis] <= split) toSearch.push(node.left);
            if (node.right != null && high[axis] > split) toSearch.push(node.right);
        }
        return found;
    }

    /** Every entry: a node, then its left side, then its right side. */
    public List<Entry<V>> entries() {
        List<Entry<V>> listed = new ArrayList<>();
        Deque<Node<V>> toList = stackWithRoot();
        while (!toList.isEmpty()) {
            Node<V> node = toList.pop();
            listed.add(node.entry());
            // The side that goes on the stack last comes off it first.
            if (node.right != null) toList.push(node.right);
            if (node.left != null) toList.push(node.left);
        }
        return listed;
    }

    private Deque<Node<V>> stackWithRoot() {
        Deque<Node<V>> stack = new ArrayDeque<>();
        if (root != null) stack.push(root);
        return stack;
    }

    private int axisOf(Node<V> node) {
        return node.depth % k;
    }

    private static boolean inBox(int[] key, int[] low, int[] high) {
        for (int axis = 0; axis < key.length; axis++) {
            if (key[axis] < low[axis] || key[axis] > high[axis]) return false;
        }
        return true;
    }
}
