/** One node of a {@link KDTree}. A sample written for the gradehound project. */
class KDNode<T>
{
    private final int[] m_key;
    private final String m_id;
    private final int m_depth;
    private T m_value;
    private KDNode<T> m_left;
    private KDNode<T> m_right;

    KDNode(int[] key, String id, T value, int depth)
    {
        m_key = key.clone();
        m_id = id;
        m_value = value;
        m_depth = depth;
    }

    int[] getKey() { return m_key.clone(); }
    int getCoordinate(int axis) { return m_key[axis]; }
    int getAxis() { return getDepth() % m_key.length; }
    int getSplit() { return getCoordinate(getAxis()); }
    int getDepth() { return m_depth; }
    String getId() { return m_id; }
    T getValue() { return m_value; }
    KDNode<T> getLeft() { return m_left; }
    KDNode<T> getRight() { return m_right; }

    void setValue(T value) { m_value = value; }
    void setLeft(KDNode<T> left) { m_left = left; }
    void setRight(KDNode<T> right) { m_right = right; }

    boolean isWithin(int[] low, int[] high)
    {
        for (int axis = 0; axis < m_key.length; axis++)
        {
            if (getCoordinate(axis) < low[axis] || getCoordinate(axis) > high[axis])
                return false;
        }
        return true;
    }

    Entry<T> toEntry()
    {
        return new Entry<>(getKey(), getId(), getValue(), getDepth());
    }
}
