// An immutable tree behind a mutable handle. A sample written for the gradehound project.

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

public class KDTree<V> {
  private sealed interface Tree<T> permits Empty, Branch {}

  private record Empty<T>() implements Tree<T> {}

  private record Branch<T>(int[] key, String id, T value, Tree<T> left, Tree<T> right)
      implements Tree<T> {}

  private record Box(int[] min, int[] max) {
    /** The corners may come in either order. */
    static Box between(int[] a, int[] b) {
      return new Box(
          IntStream.range(0, a.length).map(i -> Math.min(a[i], b[i])).toArray(),
          IntStream.range(0, a.length).map(i -> Math.max(a[i], b[i])).toArray());
    }

    boolean holds(int[] key) {
      return IntStream.range(0, key.length).allMatch(i -> min[i] <= key[i] && key[i] <= max[i]);
    }
  }

  private final int k;
  private Tree<V> root = new Empty<>();

  public KDTree(int k) {
    this.k = k;
  }

  public void insert(int[] key, String id, V value) {
    root = with(root, 0, Arrays.copyOf(key, k), id, value);
  }

  public List<Entry<V>> range(int[] low, int[] high) {
    return select(Box.between(low, high));
  }

  public List<Entry<V>> entries() {
    return select(new Box(corner(Integer.MIN_VALUE), corner(Integer.MAX_VALUE)));
  }

  private int[] corner(int coordinate) {
    return IntStream.generate(() -> coordinate).limit(k).toArray();
  }

  private Tree<V> with(Tree<V> tree, int axis, int[] key, String id, V value) {
    if (!(tree instanceof Branch<V> b)) {
      return new Branch<>(key, id, value, tree, tree);
    }
    if (Arrays.equals(key, b.key())) {
      return new Branch<>(b.key(), b.id(), value, b.left(), b.right());
    }
    var next = (axis + 1) % k;
    return key[axis] > b.key()[axis]
        ? new Branch<>(b.key(), b.id(), b.value(), b.left(), with(b.right(), next, key, id, value))
        : new Branch<>(b.key(), b.id(), b.value(), with(b.left(), next, key, id, value), b.right());
  }

  private List<Entry<V>> select(Box box) {
    Stream.Builder<Entry<V>> found = Stream.builder();
    visit(root, 0, box, found);
    return found.build().toList();
  }

  private void visit(Tree<V> tree, int depth, Box box, Consumer<Entry<V>> sink) {
    if (tree instanceof Branch<V> b) {
      var axis = depth % k;
      if (box.holds(b.key())) sink.accept(new Entry<>(b.key().clone(), b.id(), b.value(), depth));
      if (box.min()[axis] <= b.key()[axis]) visit(b.left(), depth + 1, box, sink);
      if (box.max()[axis] > b.key()[axis]) visit(b.right(), depth + 1, box, sink);
    }
  }
}
