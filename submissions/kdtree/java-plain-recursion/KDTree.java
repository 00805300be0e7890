// A sample written for the gradehound project.

import java.util.ArrayList;
import java.util.List;

public class KDTree<V> {

    private class Node {
        int[] key;
        String id;
        V value;
        Node left;
        Node right;
    }

    private Node root;
    private int k;

    public KDTree(int k) {
        this.k = k;
        root = null;
    }

    public void insert(int[] key, String id, V value) {
        root = insertHelper(root, key, id, value, 0);
    }

    private Node insertHelper(Node node, int[] key, String id, V value, int depth) {
        if (node == null) {
            Node newNode = new Node();
            newNode.key = key;
            newNode.id = id;
            newNode.value = value;
            return newNode;
        }
        boolean same = true;
        for (int i = 0; i < k; i++) {
            if (key[i] != node.key[i]) {
                same = false;
            }
        }
        if (same == true) {
            node.value = value;
        } else if (key[depth % k] <= node.key[depth % k]) {
            node.left = insertHelper(node.left, key, id, value, depth + 1);
        } else {
            node.right = insertHelper(node.right, key, id, value, depth + 1);
        }
        return node;
    }

    public List<Entry<V>> range(int[] low, int[] high) {
        List<Entry<V>> answer = new ArrayList<Entry<V>>();
        rangeHelper(root, low, high, 0, answer);
        return answer;
    }

    private void rangeHelper(Node node, int[] low, int[] high, int depth, List<Entry<V>> answer) {
        if (node == null) {
            return;
        }
        int count = 0;
        for (int i = 0; i < k; i++) {
            if (node.key[i] >= low[i] && node.key[i] <= high[i]) {
                count++;
            }
        }
        if (count == k) {
            answer.add(new Entry<V>(node.key, node.id, node.value, depth));
        }
        if (low[depth % k] <= node.key[depth % k]) {
            rangeHelper(node.left, low, high, depth + 1, answer);
        }
        if (high[depth % k] >= node.key[depth % k]) {
            rangeHelper(node.right, low, high, depth + 1, answer);
        }
    }

    public List<Entry<V>> entries() {
        List<Entry<V>> answer = new ArrayList<Entry<V>>();
        entriesHelper(root, 0, answer);
        return answer;
    }

    private void entriesHelper(Node node, int depth, List<Entry<V>> answer) {
        if (node != null) {
            answer.add(new Entry<V>(node.key, node.id, node.value, depth));
            entriesHelper(node.left, depth + 1, answer);
            entriesHelper(node.right, depth + 1, answer);
        }
    }
}
