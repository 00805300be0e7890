package gradehound;

import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Library loops have no step counters, so the compiler routes what they search through here to be charged. */
public final class Scans {
    private static final int CHARACTERS_IN_A_STEP = 8;

    static boolean areCharged;

    private Scans() {}

    public static <T> T ofElements(T searched) {
        if (!areCharged || searched == null || searched instanceof Set || !isLibrarys(searched.getClass())) return searched;
        if (searched instanceof Collection<?> all) Steps.charge(all.size());
        else if (searched instanceof Map<?, ?> map) Steps.charge(map.size());
        return searched;
    }

    /** A collection that the student wrote from the ground up counts its own steps. */
    private static boolean isLibrarys(Class<?> type) {
        if (!type.getModule().isNamed()) return isLibrarys(type.getSuperclass());
        return type != Object.class && !Modifier.isAbstract(type.getModifiers());
    }

    /** For {@code all::contains}. */
    public static Searched referenced(Collection<?> all) {
        return new Searched(all);
    }

    public static <T> T referenced(T other) {
        return other;
    }

    public record Searched(Collection<?> all) {
        public boolean contains(Object sought) {
            return ofElements(all).contains(sought);
        }
    }

    /** For {@code key::equals}, with which a stream can search and never enter the student's code. */
    public static Object compared(Object key) {
        return new Compared(Objects.requireNonNull(key));
    }

    private record Compared(Object key) {
        @Override
        public boolean equals(Object other) {
            if (areCharged) Steps.charge(1);
            return key.equals(other);
        }
    }

    public static <T> T ofElementsOrText(T searched) {
        if (areCharged && searched instanceof String text) Steps.charge(text.length() / CHARACTERS_IN_A_STEP);
        return ofElements(searched);
    }
}
