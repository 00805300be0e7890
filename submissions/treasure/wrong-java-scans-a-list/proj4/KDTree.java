package proj4;

import java.util.ArrayList;

public class KDTree {
    static class Node {
        String type;
        int x, y;
        double value;
        boolean taken;
        Node left, right;
    }

    private Node root;
    private ArrayList<Node> everything = new ArrayList<Node>();

    public void add(String type, int x, int y, double value) {
        root = add(root, true, type, x, y, value);
    }

    private Node add(Node n, boolean onX, String type, int x, int y, double value) {
        if (n == null) {
            n = new Node();
            n.type = type;
            n.x = x;
            n.y = y;
            everything.add(n);
        }
        if (n.x == x && n.y == y)
            n.value += value;
        else if (onX ? x <= n.x : y <= n.y)
            n.left = add(n.left, !onX, type, x, y, value);
        else
            n.right = add(n.right, !onX, type, x, y, value);
        return n;
    }

    public ArrayList<Node> near(int x, int y) {
        ArrayList<Node> close = new ArrayList<Node>();
        for (Node n : everything)
            if (Math.abs(n.x - x) <= 5 && Math.abs(n.y - y) <= 5)
                close.add(n);
        return close;
    }

    public void print() {
        print(root, "");
    }

    private void print(Node n, String spaces) {
        if (n == null)
            return;
        System.out.println(spaces + n.type + " " + n.x + " " + n.y + " " + n.value);
        print(n.left, spaces + "  ");
        print(n.right, spaces + "  ");
    }
}
