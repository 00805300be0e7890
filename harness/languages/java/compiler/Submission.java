package gradehound.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One student's sources, and which of them use which. */
final class Submission {
    private final List<Parsed> files = new ArrayList<>();

    Submission(List<Source> sources) throws IOException {
        if (sources.isEmpty()) return;
        Javac javac = new Javac(sources, Map.of());
        SourcePositions positions = Trees.instance(javac.task).getSourcePositions();
        for (CompilationUnitTree unit : javac.task.parse()) {
            Source source = sources.get(files.size());
            Parsed file = new Parsed(source, unit, positions);
            file.hasSyntaxError = javac.errors.stream().anyMatch(error -> error.getSource() == source);
            files.add(file);
        }
    }

    Parsed file(String path) {
        return files.stream().filter(file -> file.source.path.equals(path)).findFirst().orElseThrow();
    }

    /** The entries and all that they use. Anything else may be broken without harm. */
    List<Parsed> usedBy(List<Parsed> entries, Set<String> supplied) {
        List<Parsed> used = new ArrayList<>(entries.stream().distinct().toList());
        for (int i = 0; i < used.size(); i++) {
            Parsed user = used.get(i);
            List<String> names = new ArrayList<>(user.qualified);
            for (String name : user.wanted) {
                if (supplied.contains(name)) continue;
                names.add(user.qualify(name));
                for (String imported : user.imports) {
                    if (imported.endsWith(".*")) names.add(imported.replace("*", name));
                }
            }
            for (String name : names) {
                if (used.stream().anyMatch(file -> declares(file, name))) continue;
                files.stream()
                        .filter(file -> declares(file, name))
                        .max(Comparator.comparingInt(file -> likelihood(file, name, user)))
                        .ifPresent(used::add);
            }
        }
        return used;
    }

    private static boolean declares(Parsed file, String name) {
        int dot = name.lastIndexOf('.');
        return file.packageName.equals(name.substring(0, Math.max(0, dot))) && file.topLevel.contains(name.substring(dot + 1));
    }

    /** Of two files that declare one type, take the user's neighbour, and the one that bears the type's name. */
    private static int likelihood(Parsed file, String name, Parsed user) {
        boolean isNeighbour = folder(file).equals(folder(user));
        boolean bearsName = ("/" + file.source.path).endsWith("/" + name.substring(name.lastIndexOf('.') + 1) + ".java");
        return (isNeighbour ? 2 : 0) + (bearsName ? 1 : 0);
    }

    private static String folder(Parsed file) {
        return file.source.path.substring(0, file.source.path.lastIndexOf('/') + 1);
    }
}
