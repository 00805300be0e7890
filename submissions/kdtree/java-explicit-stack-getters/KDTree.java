import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedList;
import java.util.List;

/** A KD-tree without recursion. A sample written for the gradehound project. */
public class KDTree<V>
{
    private final int m_dimensions;
    private KDNode<V> m_root;

    public KDTree(int k)
    {
        if (k < 1)
            throw new IllegalArgumentException("k must be at least 1");
        m_dimensions = k;
    }

    public int getDimensions() { return m_dimensions; }

    private KDNode<V> getRoot() { return m_root; }

    public void insert(int[] key, String id, V value)
    {
        if (key.length != getDimensions())
            throw new IllegalArgumentException("key must have " + getDimensions() + " coordinates");

        KDNode<V> parent = null;
        boolean wentLeft = false;
        for (KDNode<V> at = getRoot(); at != null; at = wentLeft ? at.getLeft() : at.getRight())
        {
            if (at.isWithin(key, key))
            {
                at.setValue(value);
                return;
            }
            parent = at;
            wentLeft = key[at.getAxis()] <= at.getSplit();
        }

        if (parent == null)
            m_root = new KDNode<>(key, id, value, 0);
        else if (wentLeft)
            parent.setLeft(new KDNode<>(key, id, value, parent.getDepth() + 1));
        else
            parent.setRight(new KDNode<>(key, id, value, parent.getDepth() + 1));
    }

    /** Searches level by level, so the shallowest matches come first. */
    public List<Entry<V>> range(int[] low, int[] high)
    {
        List<Entry<V>> matches = new LinkedList<>();
        Deque<KDNode<V>> queue = new ArrayDeque<>();
        if (getRoot() != null)
            queue.addLast(getRoot());
        while (!queue.isEmpty())
        {
            KDNode<V> at = queue.removeFirst();
            if (at.isWithin(low, high))
                matches.add(at.toEntry());
            if (at.getLeft() != null && low[at.getAxis()] <= at.getSplit())
                queue.addLast(at.getLeft());
            if (at.getRight() != null && high[at.getAxis()] > at.getSplit())
                queue.addLast(at.getRight());
        }
        return matches;
    }

    public List<Entry<V>> entries()
    {
        List<Entry<V>> all = new LinkedList<>();
        Deque<KDNode<V>> stack = new ArrayDeque<>();
        if (getRoot() != null)
            stack.push(getRoot());
        while (!stack.isEmpty())
        {
            KDNode<V> at = stack.pop();
            all.add(at.toEntry());
            if (at.getRight() != null)
                stack.push(at.getRight());
            if (at.getLeft() != null)
                stack.push(at.getLeft());
        }
        return all;
    }
}
