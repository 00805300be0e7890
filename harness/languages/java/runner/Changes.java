package gradehound;

import java.util.Arrays;
import java.util.BitSet;
import java.util.StringJoiner;

/** The switch in code that holds many small changes at once. A host is a place where one of several can be made. */
public final class Changes {
    private static final int MOST_HOSTS = 1 << 14;
    private static final int[] picks = new int[MOST_HOSTS];
    private static final boolean[] reached = new boolean[MOST_HOSTS];
    private static final BitSet readAtStart = new BitSet();
    private static BitSet changed = new BitSet();

    private Changes() {}

    public static int pick(int host) {
        reached[host] = true;
        return picks[host];
    }

    /** For code that runs once, as its class starts. */
    public static int pickAtStart(int host) {
        readAtStart.set(host);
        return picks[host];
    }

    public static void ignore(Object value) {}

    /** From the line "changes HOST:CHANGE...". Returns whether classes that have started must start again. */
    static boolean make(String[] fields) {
        BitSet before = changed;
        changed = new BitSet();
        for (int host = before.nextSetBit(0); host >= 0; host = before.nextSetBit(host + 1)) picks[host] = 0;
        for (int i = 1; i < fields.length; i++) {
            String[] pair = fields[i].split(":");
            int host = Integer.parseInt(pair[0]);
            picks[host] = Integer.parseInt(pair[1]);
            changed.set(host);
        }
        Arrays.fill(reached, false);
        return before.intersects(readAtStart) || changed.intersects(readAtStart);
    }

    static String reached() {
        StringJoiner hosts = new StringJoiner(" ");
        for (int host = 0; host < MOST_HOSTS; host++) {
            if (reached[host] || readAtStart.get(host)) hosts.add(String.valueOf(host));
        }
        return hosts.toString();
    }
}
