package gradehound;

/** Shortens a program's pauses, as grading/sessions/pauses.ts asks. The compiler puts this around each pause's length. */
public final class Pauses {
    private static final int SHORTER = 100;
    private static final int LONGEST_MILLISECONDS = 10_000;

    private static volatile boolean areShort;

    private Pauses() {}

    static void shortenIfAsked() {
        areShort = System.getenv("GRADEHOUND_SHORT_PAUSES") != null;
    }

    /** {@code unit} is in milliseconds. */
    public static long of(int unit, long length) {
        return areShort && length <= LONGEST_MILLISECONDS / unit ? Math.floorDiv(length, SHORTER) : length;
    }

    /** Such as a Duration. */
    public static <T> T of(int unit, T length) {
        return length;
    }
}
