package gradehound;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Watches the work's equals methods during a file of tests. One that is always true would pass every comparison. */
public final class Equality {
    private static final int MOST_PAIRS = 12;

    /** By the class of the objects. Null outside a run of tests. */
    private static volatile Map<Class<?>, Equality> watched;

    private final Fault place;
    private final List<Object[]> equalPairs = new ArrayList<>();
    private boolean hasReturnedFalse;

    private Equality(Fault place) {
        this.place = place;
    }

    /** The compiler wraps each result of an equals method in this call. {@code line} is where the method starts. */
    public static boolean observe(Object self, Object other, int line, boolean areEqual) {
        Map<Class<?>, Equality> all = watched;
        if (all == null || self == other || (other == null ? !areEqual : other.getClass() != self.getClass())) return areEqual;
        synchronized (all) {
            Equality one = all.get(self.getClass());
            if (one == null) {
                one = new Equality(new Fault("always-equal", self.getClass().getSimpleName(), Fault.here("", "").file(), line));
                all.put(self.getClass(), one);
            }
            if (!areEqual) one.hasReturnedFalse = true;
            else if (one.equalPairs.size() < MOST_PAIRS && !one.hasReturnedFalse && Copies.differ(self, other)) one.equalPairs.add(new Object[] {self, other});
        }
        return areEqual;
    }

    static void watch() {
        watched = new LinkedHashMap<>();
    }

    /** Stops watching, and returns the equals methods that are always true. Each trial call gets {@code steps}. */
    static List<Fault> alwaysTrue(long steps) {
        Map<Class<?>, Equality> all = watched;
        watched = null;
        List<Fault> found = new ArrayList<>();
        synchronized (all) {
            for (Equality one : all.values()) {
                if (!one.hasReturnedFalse && !one.equalPairs.isEmpty() && one.acceptsAnything(steps)) found.add(one.place);
            }
        }
        return found;
    }

    /** Tries several objects: a correct Fraction may say 1/2 equals 2/4 and even a blank 0/0, but never 3/2. */
    private boolean acceptsAnything(long steps) {
        Object first = equalPairs.get(0)[0];
        Steps.allow(steps);
        List<Object> others = Copies.unlike(first);
        if (others.isEmpty()) return false;
        for (Object[] pair : equalPairs) {
            for (Object one : pair) if (one != null) others.add(one);
        }
        for (Object other : others) {
            Boolean forth = ask(first, other, steps);
            Boolean back = ask(other, first, steps);
            if (Boolean.FALSE.equals(forth) || Boolean.FALSE.equals(back) || (forth == null && back == null)) return false;
        }
        return true;
    }

    /** Null if it throws, as it may where a field is null. */
    private static Boolean ask(Object one, Object other, long steps) {
        Steps.allow(steps);
        try {
            return one.equals(other);
        } catch (Throwable thrown) {
            return null;
        }
    }
}
