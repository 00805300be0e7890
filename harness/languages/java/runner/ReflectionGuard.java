package gradehound;

import java.util.List;

/** Checks the student's use of reflection, and stops the code before it inspects a forbidden class. */
public final class ReflectionGuard {
    /** The last few prefixes would let the code use reflection indirectly, without this check. */
    private static final List<String> FORBIDDEN = List.of("gradehound.", "org.junit.", "junit.", "org.opentest4j.",
            "org.hamcrest.", "org.assertj.", "sun.", "com.sun.", "jdk.", "java.lang.reflect.", "java.lang.invoke.",
            "java.lang.Class", "java.lang.Module", "java.beans.", "javax.management.", "javax.tools.");

    private ReflectionGuard() {}

    public static <T> T check(T owner) {
        if (owner instanceof Class<?> type && isForbidden(type)) throw Steps.stop(Fault.here("forbidden", ""));
        return owner;
    }

    private static boolean isForbidden(Class<?> type) {
        if (TestFile.isTestClass(type) || ClassLoader.class.isAssignableFrom(type)) return true;
        return FORBIDDEN.stream().anyMatch(type.getName()::startsWith);
    }
}
