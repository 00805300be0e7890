// Two mistakes: ties go right, and every search adds to one list. A sample written for the gradehound project.
import java.util.*;

public class KDTree<V> {
    class Node {
        int[] point;
        String name;
        V data;
        Node less, more;

        Node(int[] point, String name, V data) {
            this.point = point;
            this.name = name;
            this.data = data;
        }
    }

    int dims;
    Node top;
    ArrayList<Entry<V>> hits = new ArrayList<>();

    public KDTree(int k) {
        dims = k;
    }

    public void insert(int[] key, String id, V value) {
        top = add(top, new Node(key, id, value), 0);
    }

    Node add(Node here, Node fresh, int d) {
        if (here == null) return fresh;
        if (Arrays.equals(here.point, fresh.point)) here.data = fresh.data;
        else if (fresh.point[d] < here.point[d]) here.less = add(here.less, fresh, (d + 1) % dims);
        else here.more = add(here.more, fresh, (d + 1) % dims);
        return here;
    }

    public List<Entry<V>> range(int[] low, int[] high) {
        look(top, low, high, 0);
        return hits;
    }

    void look(Node here, int[] low, int[] high, int d) {
        if (here == null) return;
        boolean ok = true;
        for (int i = 0; i < dims; i++) ok &= here.point[i] >= low[i] && here.point[i] <= high[i];
        if (ok) hits.add(new Entry<>(here.point, here.name, here.data, 0));
        if (low[d] < here.point[d]) look(here.less, low, high, (d + 1) % dims);
        if (high[d] >= here.point[d]) look(here.more, low, high, (d + 1) % dims);
    }

    public List<Entry<V>> entries() {
        return below(top, 0);
    }

    List<Entry<V>> below(Node here, int depth) {
        List<Entry<V>> list = new ArrayList<>();
        if (here == null) return list;
        list.add(new Entry<>(here.point, here.name, here.data, depth));
        list.addAll(below(here.less, depth + 1));
        list.addAll(below(here.more, depth + 1));
        return list;
    }
}
