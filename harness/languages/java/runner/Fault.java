package gradehound;

import java.lang.reflect.InvocationTargetException;

/** What went wrong, and the innermost line of the student's own code at the time. */
record Fault(String kind, String detail, String file, int line) {
    static Fault here(String kind, String detail) {
        return at(kind, detail, new Throwable());
    }

    static Fault of(Throwable thrown) {
        if (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError) {
            if (thrown.getCause() != null) return of(thrown.getCause());
        }
        if (thrown instanceof Mismatch) return new Fault("mismatch", thrown.getMessage(), "", 0);
        if (thrown instanceof StackOverflowError) return at("overflow", "", thrown);
        if (thrown instanceof OutOfMemoryError) return at("memory", "", thrown);
        return at("crash", describe(thrown), thrown);
    }

    private static String describe(Throwable thrown) {
        String name = thrown.getClass().getSimpleName();
        try {
            return thrown.getMessage() == null ? name : name + ": " + thrown.getMessage();
        } catch (Throwable fromStudentsGetMessage) {
            return name;
        }
    }

    private static Fault at(String kind, String detail, Throwable trace) {
        for (StackTraceElement frame : trace.getStackTrace()) {
            if (Classes.STUDENT.equals(frame.getClassLoaderName()) && frame.getLineNumber() > 0) {
                return new Fault(kind, detail, frame.getFileName(), frame.getLineNumber());
            }
        }
        return new Fault(kind, detail, "", 0);
    }
}
