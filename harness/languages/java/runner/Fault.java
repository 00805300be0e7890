package gradehound;

import java.lang.reflect.InvocationTargetException;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

/** What went wrong, and the innermost line of student code at the time. {@code file} is prefixed with its package. */
record Fault(String kind, String detail, String file, int line) {
    /** A NullPointerException names the call that returned null, which may be one that we inserted. */
    private static final String OUR_CALL = "the return value of \"gradehound\\.[^\"]*\"";

    static Fault here(String kind, String detail) {
        return at(kind, detail, new Throwable());
    }

    static Fault of(Throwable thrown) {
        if (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError) {
            if (thrown.getCause() != null) return of(thrown.getCause());
        }
        if (thrown instanceof Mismatch) return new Fault("mismatch", thrown.getMessage(), "", 0);
        if (thrown instanceof StackOverflowError) return overflow(thrown);
        if (thrown instanceof OutOfMemoryError) return at("memory", String.valueOf(thrown.getMessage()), thrown);
        return at("crash", describe(thrown), thrown);
    }

    private static String describe(Throwable thrown) {
        String name = thrown.getClass().getSimpleName();
        try {
            String message = thrown.getMessage();
            return message == null ? name : name + ": " + message.replaceAll(OUR_CALL, "the object");
        } catch (Throwable fromStudentsGetMessage) {
            return name;
        }
    }

    /** The stack can overflow at any line, so blame the call that repeats. In mutual recursion, the first by line. */
    private static Fault overflow(Throwable thrown) {
        Map<Fault, Integer> counts = new HashMap<>();
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (isStudents(frame)) counts.merge(new Fault("overflow", "", fileOf(frame), frame.getLineNumber()), 1, Integer::sum);
        }
        return counts.keySet().stream()
                .filter(call -> 2 * counts.get(call) > Collections.max(counts.values()))
                .min(Comparator.comparing(Fault::file).thenComparing(Fault::line))
                .orElse(new Fault("overflow", "", "", 0));
    }

    static Fault at(String kind, String detail, Throwable trace) {
        for (StackTraceElement frame : trace.getStackTrace()) {
            if (isStudents(frame)) return new Fault(kind, detail, fileOf(frame), frame.getLineNumber());
        }
        return new Fault(kind, detail, "", 0);
    }

    /** The assignment's supplied classes are compiled without lines. */
    static boolean isStudents(StackTraceElement frame) {
        String type = frame.getClassName();
        if (frame.getModuleName() != null || frame.getLineNumber() <= 0 || type.startsWith("gradehound.")) return false;
        return !TestFile.isTests(type) && !Libraries.have(type);
    }

    static String fileOf(StackTraceElement frame) {
        return frame.getClassName().substring(0, frame.getClassName().lastIndexOf('.') + 1) + frame.getFileName();
    }
}
