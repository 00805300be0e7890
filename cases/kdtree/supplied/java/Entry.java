/** One item of a KD-tree, as range() and entries() report it. The grader uses its own copy of this file. */
public class Entry<V> {
    public final int[] key;
    public final String id;
    public final V value;
    /** 0 for the root, 1 for its children, and so on. */
    public final int depth;

    public Entry(int[] key, String id, V value, int depth) {
        this.key = key;
        this.id = id;
        this.value = value;
        this.depth = depth;
    }
}
