package gradehound;

/** A program that pauses for effect is run hundreds of times by the search. The compiler puts this around each pause's length. */
public final class Pauses {
    private static final int SHORTER = 100;

    private static volatile boolean areShort;

    private Pauses() {}

    static void shortenInTrials() {
        areShort = System.getenv("GRADEHOUND_TRIALS") != null;
    }

    public static long of(long length) {
        return areShort ? Math.floorDiv(length, SHORTER) : length;
    }

    /** Such as a Duration. */
    public static <T> T of(T length) {
        return length;
    }
}
