package gradehound.compiler;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The assignment's own sources and its driver. They follow a student into whatever package the work is in. */
final class Supplied {
    final List<Source> sources = new ArrayList<>();
    final Set<String> names = new HashSet<>();
    private final Map<String, Map<String, byte[]>> byPackage = new HashMap<>();

    void add(String name, String text) {
        sources.add(new Source(sources.size(), name + ".java", text));
        names.add(name);
    }

    String packageFor(Parsed entry) {
        for (String imported : entry.imports) {
            for (String name : names) {
                int at = (imported + ".").indexOf("." + name + ".");
                if (at > 0) return imported.substring(0, at);
            }
        }
        return entry.packageName;
    }

    Map<String, byte[]> classesIn(String pkg) throws IOException {
        if (sources.isEmpty()) return Map.of();
        if (!byPackage.containsKey(pkg)) {
            String line = pkg.isEmpty() ? "" : "package " + pkg + ";";
            Javac javac = new Javac(sources.stream().map(source -> source.with(line + source.text)).toList(), Map.of());
            if (!javac.compile().errors.isEmpty()) {
                throw new IOException("The assignment's own Java does not compile: " + Errors.of(javac, List.of(), this));
            }
            byPackage.put(pkg, javac.classes);
        }
        return byPackage.get(pkg);
    }
}
