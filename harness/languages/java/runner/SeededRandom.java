package gradehound;

import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Random;
import java.util.UUID;

/** Stands in for unseeded random numbers in the student's code. Every case draws the same ones, on every run. */
public final class SeededRandom {
    /** Spreads the seeds out, since Random gives similar first numbers for nearby seeds. */
    private static final long SPREAD = 0x9E37_79B9_7F4A_7C15L;

    private static long firstSeed;
    private static Random source;

    private SeededRandom() {}

    static void seedWith(long seed) {
        firstSeed = seed;
        SetOrder.fix(new Random(seed * SPREAD).nextInt());
    }

    static void restart() {
        source = null;
    }

    public static synchronized Random current() {
        if (source == null) source = new Random(firstSeed * SPREAD);
        return source;
    }

    public static double random() {
        return current().nextDouble();
    }

    public static long seed() {
        return current().nextLong();
    }

    public static UUID randomUUID() {
        return new UUID(seed() & ~0xF000L | 0x4000L, seed() >>> 2 | Long.MIN_VALUE);
    }

    public static SecureRandom secureRandom() {
        try {
            SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
            random.setSeed(seed());
            return random;
        } catch (NoSuchAlgorithmException inEveryJdk) {
            throw new IllegalStateException(inEveryJdk);
        }
    }
}
