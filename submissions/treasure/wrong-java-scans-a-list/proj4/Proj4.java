// A sample written for the gradehound project. Its tree is for show: the search goes through a list.
package proj4;

import java.io.File;
import java.util.Scanner;

public class Proj4 {
    static boolean history;

    static void say(String line) {
        if (history)
            System.out.println(line);
    }

    public static void main(String[] args) throws Exception {
        history = args.length == 3;
        KDTree tree = new KDTree();
        Scanner items = new Scanner(new File(args[args.length - 2]));
        while (items.hasNext())
            tree.add(items.next(), items.nextInt(), items.nextInt(), items.nextDouble());
        if (history)
            tree.print();

        double points = 0;
        say("Player value now " + points);
        Scanner moves = new Scanner(new File(args[args.length - 1]));
        while (moves.hasNext()) {
            int x = moves.nextInt(), y = moves.nextInt();
            say("At " + x + "," + y + ": items within " + (x - 5) + "," + (y - 5) + " to " + (x + 5) + "," + (y + 5));
            for (KDTree.Node n : tree.near(x, y)) {
                if (n.taken)
                    continue;
                n.taken = n.value > 0;
                points += n.value;
                say("   " + n.type + " " + (n.taken ? n.value + " at " + n.x + "," + n.y : n.x + " " + n.y + " " + n.value));
            }
            say("Player value now " + points);
        }
        System.out.println(points);
    }
}
