package proj4;

/** A linked stack of my own, since the tree may not use the library's. */
class Stack<T>
{
    private class Link
    {
        T item;
        Link next;
    }

    private Link m_head;

    boolean isEmpty() { return m_head == null; }

    void pushUnlessNull(T item)
    {
        if (item == null)
            return;
        Link link = new Link();
        link.item = item;
        link.next = m_head;
        m_head = link;
    }

    T pop()
    {
        T item = m_head.item;
        m_head = m_head.next;
        return item;
    }
}
