package gradehound.compiler;

import com.sun.source.tree.MethodTree;
import java.util.*;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Converts the compiler's errors to the form that is sent to the harness. */
final class Errors {
    private static final Pattern MISSING_METHOD = Pattern.compile("abstract method (\\w+)\\(");
    private static final int MOST = 200;
    private static final int MOST_QUOTED = 300;

    private Errors() {}

    static List<Map<String, Object>> of(Javac javac, List<Parsed> files, Supplied supplied) {
        return javac.errors.stream().limit(MOST).map(error -> describe(error, files, supplied)).toList();
    }

    private static Map<String, Object> describe(
            Diagnostic<? extends JavaFileObject> error, List<Parsed> files, Supplied supplied) {
        String message = error.getMessage(Locale.ROOT);
        Matcher missing = MISSING_METHOD.matcher(message);
        if (missing.find()) {
            for (Parsed file : files) {
                if (file.source == error.getSource()) message += nearest(missing.group(1), file, supplied);
            }
        }
        String path = error.getSource() instanceof Source source ? source.path : "";
        return Map.of("file", path, "line", Math.max(1, error.getLineNumber()), "message", message,
                "code", error.getCode(), "quoted", quoted(error));
    }

    private static String quoted(Diagnostic<? extends JavaFileObject> error) {
        int start = (int) error.getStartPosition();
        if (!(error.getSource() instanceof Source source) || start < 0 || start > source.text.length()) return "";
        int end = (int) Math.min(error.getEndPosition(), Math.min(start + MOST_QUOTED, source.text.length()));
        return source.text.substring(start, Math.max(start, end));
    }

    /** The compiler says what it expected, but not what the student wrote in its place. */
    private static String nearest(String wanted, Parsed file, Supplied supplied) {
        return file.methods.stream()
                .filter(method -> method.getReturnType() != null && sharedStart(wanted, method) >= 4)
                .filter(method -> method.getName().contentEquals(wanted)
                        || supplied.sources.stream().noneMatch(source -> source.text.contains(" " + method.getName() + "(")))
                .max(Comparator.comparingInt(method -> sharedStart(wanted, method)))
                .map(method -> ". Found instead: " + method.getReturnType() + " " + method.getName() + "(" + method.getParameters() + ")")
                .orElse("");
    }

    private static int sharedStart(String wanted, MethodTree method) {
        char[] name = method.getName().toString().toLowerCase(Locale.ROOT).toCharArray();
        int difference = Arrays.mismatch(wanted.toLowerCase(Locale.ROOT).toCharArray(), name);
        return difference < 0 ? name.length + 1 : difference;
    }
}
