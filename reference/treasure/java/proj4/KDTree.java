package proj4;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.BinaryOperator;

/** A KD-tree for any k. It never recurses, because sorted input makes it as deep as it is large. */
public class KDTree<V> {
    /** One node. Callers can read it, but only the tree can change it. */
    public static final class Entry<V> {
        private final int[] key;
        private final String id;
        private final int depth;
        private V value;
        private Entry<V> left;
        private Entry<V> right;

        private Entry(int[] key, String id, V value, int depth) {
            this.key = key.clone();
            this.id = id;
            this.value = value;
            this.depth = depth;
        }

        public int coordinate(int axis) {
            return key[axis];
        }

        public String id() {
            return id;
        }

        public V value() {
            return value;
        }

        public int depth() {
            return depth;
        }
    }

    private final int k;
    private Entry<V> root;

    public KDTree(int k) {
        this.k = k;
    }

    /** A key that is already there keeps its id, and {@code combine} gives its new value. */
    public void insert(int[] key, String id, V value, BinaryOperator<V> combine) {
        if (root == null) {
            root = new Entry<>(key, id, value, 0);
            return;
        }
        Entry<V> node = root;
        while (!Arrays.equals(node.key, key)) {
            int axis = node.depth % k;
            boolean goesLeft = key[axis] <= node.key[axis];
            Entry<V> child = goesLeft ? node.left : node.right;
            if (child == null) {
                Entry<V> leaf = new Entry<>(key, id, value, node.depth + 1);
                if (goesLeft) {
                    node.left = leaf;
                } else {
                    node.right = leaf;
                }
                return;
            }
            node = child;
        }
        node.value = combine.apply(node.value, value);
    }

    /** The entries from {@code low} to {@code high}, both included: node, left, right. */
    public List<Entry<V>> range(int[] low, int[] high) {
        List<Entry<V>> found = new ArrayList<>();
        Deque<Entry<V>> pending = new ArrayDeque<>();
        if (root != null) {
            pending.push(root);
        }
        while (!pending.isEmpty()) {
            Entry<V> node = pending.pop();
            if (isWithin(node.key, low, high)) {
                found.add(node);
            }
            int axis = node.depth % k;
            // Keys equal to the node's on this axis lie on the left.
            if (node.right != null && high[axis] > node.key[axis]) {
                pending.push(node.right);
            }
            if (node.left != null && low[axis] <= node.key[axis]) {
                pending.push(node.left);
            }
        }
        return found;
    }

    /** Every entry: node, left, right. */
    public List<Entry<V>> entries() {
        int[] lowest = new int[k];
        int[] highest = new int[k];
        Arrays.fill(lowest, Integer.MIN_VALUE);
        Arrays.fill(highest, Integer.MAX_VALUE);
        return range(lowest, highest);
    }

    private boolean isWithin(int[] key, int[] low, int[] high) {
        for (int axis = 0; axis < k; axis++) {
            if (key[axis] < low[axis] || key[axis] > high[axis]) {
                return false;
            }
        }
        return true;
    }
}
