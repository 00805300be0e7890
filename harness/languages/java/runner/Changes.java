package gradehound;

import java.util.Arrays;
import java.util.BitSet;
import java.util.StringJoiner;

/** The switches in a build that contains many small changes. Each switch selects one change at its location. */
public final class Changes {
    private static final int MOST_SWITCHES = 1 << 14;
    public static final int[] tallies = new int[MOST_SWITCHES];
    private static final int[] picks = new int[MOST_SWITCHES];
    private static final boolean[] covered = new boolean[MOST_SWITCHES];
    private static final BitSet readAtStart = new BitSet();
    private static BitSet changed = new BitSet();

    private Changes() {}

    public static int pick(int number) {
        covered[number] = true;
        return picks[number];
    }

    /** For code that runs once, during class initialisation. */
    public static int pickAtStart(int number) {
        readAtStart.set(number);
        return picks[number];
    }

    public static void ignore(Object value) {}

    /** Applies the line "changes SWITCH:CHANGE...". Returns whether initialised classes must be reloaded. */
    static boolean make(String[] fields) {
        BitSet before = changed;
        changed = new BitSet();
        for (int number = before.nextSetBit(0); number >= 0; number = before.nextSetBit(number + 1)) picks[number] = 0;
        for (int i = 1; i < fields.length; i++) {
            String[] pair = fields[i].split(":");
            int number = Integer.parseInt(pair[0]);
            picks[number] = Integer.parseInt(pair[1]);
            changed.set(number);
        }
        Arrays.fill(covered, false);
        return before.intersects(readAtStart) || changed.intersects(readAtStart);
    }

    static String covered() {
        StringJoiner numbers = new StringJoiner(" ");
        for (int number = 0; number < MOST_SWITCHES; number++) {
            if (covered[number] || readAtStart.get(number)) numbers.add(String.valueOf(number));
        }
        return numbers.toString();
    }
}
