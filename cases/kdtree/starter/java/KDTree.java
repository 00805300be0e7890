import java.util.List;

/** A KD-tree whose keys have k coordinates. README.md has the rules. */
public class KDTree<V> {
    public KDTree(int k) {
    }

    /** Adds an entry. A key that is already there gets the new value and keeps its first id. */
    public void insert(int[] key, String id, V value) {
        throw new UnsupportedOperationException("insert is not written yet");
    }

    /** Every entry in the box from low to high, edges included. */
    public List<Entry<V>> range(int[] low, int[] high) {
        throw new UnsupportedOperationException("range is not written yet");
    }

    /** Every entry: a node, then its left side, then its right side. */
    public List<Entry<V>> entries() {
        throw new UnsupportedOperationException("entries is not written yet");
    }
}
