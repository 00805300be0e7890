package gradehound;

import java.util.ArrayList;
import java.util.List;

/** Why a test failed: a fault in the student's code, or else the test's own failure message. */
final class TestFailure {
    private static final int MOST_FRAMES = 8;
    private static final int MOST_CAUSES = 5;
    private static final int LONGEST = 20_000;

    final Fault fault;
    final String message;
    final String expected;
    final String actual;
    /** The stack frames in the student's code, each as "line method file". */
    final List<String> frames = new ArrayList<>();
    /** The innermost frame in the tests, as "line file". */
    String placeInTests = "";

    TestFailure(Fault stop, Throwable thrown) {
        Throwable cause = thrown;
        for (int depth = 0; cause != null && depth < MOST_CAUSES; depth++, cause = cause.getCause()) {
            if (frames.isEmpty()) trace(cause);
        }
        Fault own = stop == null ? Fault.of(thrown) : stop;
        boolean isFault = stop != null || own.line() > 0 || !own.kind().equals("crash");
        fault = isFault ? own : null;
        message = isFault ? "" : cut(thrown instanceof AssertionError ? thrown.getMessage() : own.detail());
        expected = isFault ? "" : compared(thrown, "getExpected");
        actual = isFault ? "" : compared(thrown, "getActual");
    }

    private void trace(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            String place = frame.getLineNumber() + " ";
            if (placeInTests.isEmpty() && TestFile.isTests(frame.getClassName())) placeInTests = place + frame.getFileName();
            if (frames.size() < MOST_FRAMES && Fault.isStudents(frame)) frames.add(place + frame.getMethodName() + " " + Fault.fileOf(frame));
        }
    }

    /** Each framework has its own class of failure, with these two methods. opentest4j wraps the values. */
    private static String compared(Throwable failure, String getter) {
        try {
            Object value = failure.getClass().getMethod(getter).invoke(failure);
            if (value == null || value instanceof String) return cut((String) value);
            return cut((String) value.getClass().getMethod("getStringRepresentation").invoke(value));
        } catch (ReflectiveOperationException comparesNothing) {
            return "";
        }
    }

    private static String cut(String text) {
        return text == null ? "" : text.substring(0, Math.min(text.length(), LONGEST));
    }
}
