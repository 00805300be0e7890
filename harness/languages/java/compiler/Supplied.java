package gradehound.compiler;

import java.io.IOException;
import java.util.*;

/** The assignment's own sources and its driver. Those with no package are compiled into the student's package. */
final class Supplied {
    final List<Source> sources = new ArrayList<>();
    final Set<String> names = new HashSet<>();
    /** The paths of the sources that use the student's classes, and so must be compiled with them. */
    final List<String> dependents = new ArrayList<>();
    private final Set<Source> unpackaged = new HashSet<>();
    private final Map<String, Map<String, byte[]>> byPackage = new HashMap<>();

    void add(String path, String text, boolean hasPackage) {
        Source source = new Source(path, text, 0);
        sources.add(source);
        names.add(typeIn(source));
        if (!hasPackage) unpackaged.add(source);
    }

    /** Moves to {@code dependents} the sources that use the student's classes, directly or indirectly. */
    void setDependentsAside() throws IOException {
        while (!sources.isEmpty()) {
            Javac javac = new Javac(sources, Map.of(), "-g:none").compile();
            if (javac.errors.isEmpty()) byPackage.put("", javac.classes);
            List<Source> broken = sources.stream().filter(javac.sourcesWithErrors()::contains).toList();
            if (broken.isEmpty()) return;
            sources.removeAll(broken);
            unpackaged.removeAll(broken);
            names.clear();
            for (Source source : sources) names.add(typeIn(source));
            for (Source source : broken) dependents.add(source.path);
        }
    }

    private static String typeIn(Source source) {
        return source.fileName().replaceFirst("\\.java$", "");
    }

    String packageFor(Parsed entry) {
        for (String imported : entry.imports) {
            for (Source source : unpackaged) {
                int at = (imported + ".").indexOf("." + typeIn(source) + ".");
                if (at > 0) return imported.substring(0, at);
            }
        }
        return entry.packageName;
    }

    Map<String, byte[]> classesIn(String pkg) throws IOException {
        if (sources.isEmpty()) return Map.of();
        if (!byPackage.containsKey(pkg)) {
            String line = pkg.isEmpty() ? "" : "package " + pkg + ";";
            List<Source> placed = sources.stream().map(one -> unpackaged.contains(one) ? one.with(line + one.text) : one).toList();
            Javac javac = new Javac(placed, Map.of(), "-g:none");
            if (!javac.compile().errors.isEmpty()) {
                Map<String, Object> first = Errors.of(javac, List.of(), this).get(0);
                throw new IOException("The assignment's own Java does not compile: "
                        + first.get("file") + ":" + first.get("line") + ": " + first.get("message"));
            }
            byPackage.put(pkg, javac.classes);
        }
        return byPackage.get(pkg);
    }
}
