// The search has another name than the README gives it. A sample written for the gradehound project.
import java.util.*;

public class KDTree<V> {
    private final int k, depth;
    private Entry<V> own;
    private KDTree<V> left, right;

    public KDTree(int k) {
        this(k, 0);
    }

    private KDTree(int k, int depth) {
        this.k = k;
        this.depth = depth;
    }

    public void insert(int[] key, String id, V value) {
        if (own == null) {
            own = new Entry<>(key, id, value, depth);
            left = new KDTree<>(k, depth + 1);
            right = new KDTree<>(k, depth + 1);
        } else if (Arrays.equals(key, own.key)) {
            own = new Entry<>(key, own.id, value, depth);
        } else {
            (key[depth % k] > own.key[depth % k] ? right : left).insert(key, id, value);
        }
    }

    public List<Entry<V>> getRange(int[] low, int[] high) {
        List<Entry<V>> inside = entries();
        for (int i = 0; i < k; i++) {
            int axis = i;
            inside.removeIf(entry -> entry.key[axis] < low[axis] || entry.key[axis] > high[axis]);
        }
        return inside;
    }

    public List<Entry<V>> entries() {
        List<Entry<V>> all = new ArrayList<>();
        if (own != null) {
            all.add(own);
            all.addAll(left.entries());
            all.addAll(right.entries());
        }
        return all;
    }
}
