package proj4;

import java.util.List;
import proj4.KDTree.Entry;

/** The lines that the game prints. */
class History {
    static void printTree(List<Entry<Double>> items) {
        for (Entry<Double> item : items) {
            System.out.println("  ".repeat(item.depth()) + listing(item));
        }
    }

    static void printTurn(Hunt.Turn turn) {
        String box = point(turn.low()) + " to " + point(turn.high());
        System.out.println("At " + point(turn.position()) + ": items within " + box);
        for (Entry<Double> item : turn.found()) {
            System.out.println("   " + (Hunt.isHazard(item) ? listing(item) : sighting(item)));
        }
    }

    static void printValue(double value) {
        System.out.println("Player value now " + value);
    }

    private static String listing(Entry<Double> item) {
        return item.id() + " " + item.coordinate(0) + " " + item.coordinate(1) + " " + item.value();
    }

    private static String sighting(Entry<Double> item) {
        return item.id() + " " + item.value() + " at " + item.coordinate(0) + "," + item.coordinate(1);
    }

    private static String point(int[] key) {
        return key[0] + "," + key[1];
    }
}
