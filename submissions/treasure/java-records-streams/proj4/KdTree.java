package proj4;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.ObjIntConsumer;

final class KdTree<T> {
  record Item<T>(int[] key, String id, T value) {
    boolean liesIn(int[] low, int[] high) {
      for (var i = 0; i < key.length; i++) {
        if (key[i] < low[i] || key[i] > high[i]) return false;
      }
      return true;
    }
  }

  private record Node<T>(Item<T> item, Node<T> left, Node<T> right) {}

  private final int k;
  private Node<T> root;

  KdTree(int k) {
    this.k = k;
  }

  void merge(int[] key, String id, T value, BinaryOperator<T> combine) {
    root = merge(root, 0, new Item<>(key, id, value), combine);
  }

  private Node<T> merge(Node<T> node, int depth, Item<T> added, BinaryOperator<T> combine) {
    if (node == null) return new Node<>(added, null, null);
    var held = node.item();
    if (Arrays.equals(held.key(), added.key())) {
      var both = new Item<>(held.key(), held.id(), combine.apply(held.value(), added.value()));
      return new Node<>(both, node.left(), node.right());
    }
    return added.key()[depth % k] <= held.key()[depth % k]
        ? new Node<>(held, merge(node.left(), depth + 1, added, combine), node.right())
        : new Node<>(held, node.left(), merge(node.right(), depth + 1, added, combine));
  }

  List<Item<T>> range(int[] low, int[] high) {
    return range(root, 0, low, high, new ArrayList<>());
  }

  private List<Item<T>> range(Node<T> node, int axis, int[] low, int[] high, List<Item<T>> into) {
    if (node == null) return into;
    var split = node.item().key()[axis];
    if (node.item().liesIn(low, high)) into.add(node.item());
    if (low[axis] <= split) range(node.left(), (axis + 1) % k, low, high, into);
    if (split < high[axis]) range(node.right(), (axis + 1) % k, low, high, into);
    return into;
  }

  void preorder(ObjIntConsumer<Item<T>> visitor) {
    preorder(root, 0, visitor);
  }

  private void preorder(Node<T> node, int depth, ObjIntConsumer<Item<T>> visitor) {
    if (node == null) return;
    visitor.accept(node.item(), depth);
    preorder(node.left(), depth + 1, visitor);
    preorder(node.right(), depth + 1, visitor);
  }
}
