package proj4;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import proj4.KDTree.Entry;

/** The field and the player. */
class Hunt {
    private static final int REACH = 5;

    record Turn(int[] position, int[] low, int[] high, List<Entry<Double>> found) {}

    private final KDTree<Double> tree = new KDTree<>(2);
    private final Set<Entry<Double>> collected = new HashSet<>();
    private double playerValue = 0;

    static boolean isHazard(Entry<Double> item) {
        return item.value() < 0;
    }

    void bury(String type, int x, int y, double value) {
        tree.insert(new int[] {x, y}, type, value, Double::sum);
    }

    List<Entry<Double>> items() {
        return tree.entries();
    }

    double playerValue() {
        return playerValue;
    }

    Turn moveTo(int x, int y) {
        int[] low = {x - REACH, y - REACH};
        int[] high = {x + REACH, y + REACH};
        List<Entry<Double>> found = tree.range(low, high);
        found.removeIf(collected::contains);
        for (Entry<Double> item : found) {
            playerValue += item.value();
            if (!isHazard(item)) {
                collected.add(item);
            }
        }
        return new Turn(new int[] {x, y}, low, high, found);
    }
}
