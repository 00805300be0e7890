package gradehound;

import java.util.List;

/** The student's reflection is passed by here, and stopped before it opens a class that is not theirs to open. */
public final class Insides {
    /** With the last few, reflection could call itself unseen. */
    private static final List<String> CLOSED = List.of("gradehound.", "org.junit.", "junit.", "org.opentest4j.",
            "org.hamcrest.", "org.assertj.", "sun.", "com.sun.", "jdk.", "java.lang.reflect.", "java.lang.invoke.",
            "java.lang.Class", "java.lang.Module", "java.beans.", "javax.management.", "javax.tools.");

    private Insides() {}

    public static <T> T opened(T owner) {
        if (owner instanceof Class<?> type && isClosed(type)) throw Steps.stop(Fault.here("forbidden", ""));
        return owner;
    }

    private static boolean isClosed(Class<?> type) {
        if (TestFile.isTestClass(type) || ClassLoader.class.isAssignableFrom(type)) return true;
        return CLOSED.stream().anyMatch(type.getName()::startsWith);
    }
}
