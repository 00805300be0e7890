package proj4;

import java.io.PrintWriter;
import java.util.LinkedList;
import java.util.List;

/** A KD-tree. It uses no recursion, and no java.util.Stack or ArrayList either. */
public class SpatialIndex<E>
{
    private static class Cell<E>
    {
        final int[] point;
        final E element;
        final int depth;
        Cell<E> below;
        Cell<E> above;

        Cell(int[] point, E element, int depth)
        {
            this.point = point;
            this.element = element;
            this.depth = depth;
        }

        boolean isBetween(int[] min, int[] max)
        {
            for (int i = 0; i < point.length; i++)
            {
                if (point[i] < min[i] || max[i] < point[i])
                    return false;
            }
            return true;
        }
    }

    private final int m_dimensions;
    private Cell<E> m_top;

    public SpatialIndex(int dimensions)
    {
        m_dimensions = dimensions;
    }

    /** Returns the element at the point: the given one, unless another was there first. */
    public E addIfAbsent(int[] point, E element)
    {
        if (m_top == null)
            m_top = new Cell<>(point, element, 0);
        Cell<E> cell = m_top;
        while (!cell.isBetween(point, point))
        {
            int axis = cell.depth % m_dimensions;
            if (point[axis] > cell.point[axis])
            {
                if (cell.above == null)
                    cell.above = new Cell<>(point, element, cell.depth + 1);
                cell = cell.above;
            }
            else
            {
                if (cell.below == null)
                    cell.below = new Cell<>(point, element, cell.depth + 1);
                cell = cell.below;
            }
        }
        return cell.element;
    }

    public List<E> query(int[] min, int[] max)
    {
        List<E> found = new LinkedList<>();
        Stack<Cell<E>> pending = new Stack<>();
        pending.pushUnlessNull(m_top);
        while (!pending.isEmpty())
        {
            Cell<E> cell = pending.pop();
            int axis = cell.depth % m_dimensions;
            if (cell.isBetween(min, max))
                found.add(cell.element);
            if (min[axis] <= cell.point[axis])
                pending.pushUnlessNull(cell.below);
            if (max[axis] > cell.point[axis])
                pending.pushUnlessNull(cell.above);
        }
        return found;
    }

    public void dump(PrintWriter out)
    {
        Stack<Cell<E>> pending = new Stack<>();
        pending.pushUnlessNull(m_top);
        while (!pending.isEmpty())
        {
            Cell<E> cell = pending.pop();
            out.println("  ".repeat(cell.depth) + cell.element);
            pending.pushUnlessNull(cell.above);
            pending.pushUnlessNull(cell.below);
        }
    }
}
