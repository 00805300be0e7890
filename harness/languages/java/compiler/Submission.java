package gradehound.compiler;

import java.io.IOException;
import java.util.*;

/** One student's sources, in order of preference, and the dependencies between them. */
final class Submission {
    private final List<Parsed> files = new ArrayList<>();
    /** By a type's full name. */
    private final Map<String, List<Parsed>> declaring = new HashMap<>();

    Submission(List<Source> sources) throws IOException {
        if (sources.isEmpty()) return;
        for (Parsed file : new Javac(sources, Map.of()).parse()) {
            files.add(file);
            for (String type : file.topLevel) declaring.computeIfAbsent(file.qualify(type), name -> new ArrayList<>()).add(file);
        }
    }

    Parsed file(String path) {
        return files.stream().filter(file -> file.source.path.equals(path)).findFirst().orElseThrow();
    }

    /** The entries and all that they use, each with the other files that could have served in its place. */
    Map<Parsed, List<Parsed>> usedBy(List<Parsed> entries, Set<String> supplied) {
        Map<Parsed, List<Parsed>> used = new LinkedHashMap<>();
        List<Parsed> users = new ArrayList<>();
        Set<String> declared = new HashSet<>();
        for (Parsed entry : entries) {
            if (used.putIfAbsent(entry, List.of()) == null) users.add(entry);
            declared.addAll(fullNames(entry));
        }
        for (int i = 0; i < users.size(); i++) {
            for (String name : namesWantedBy(users.get(i), supplied)) {
                if (declared.contains(name) || !declaring.containsKey(name)) continue;
                List<Parsed> otherCopies = filesDeclaring(name);
                Parsed chosen = otherCopies.get(0);
                used.put(chosen, otherCopies.subList(1, otherCopies.size()));
                users.add(chosen);
                declared.addAll(fullNames(chosen));
            }
        }
        return used;
    }

    /** These files, and every other that parses and declares no type a second time. */
    List<Parsed> withAllOthers(Set<Parsed> used) {
        List<Parsed> all = new ArrayList<>(used);
        Set<String> declared = new HashSet<>();
        for (Parsed file : used) declared.addAll(fullNames(file));
        for (Parsed file : files) {
            if (file.topLevel.isEmpty() || fullNames(file).stream().anyMatch(declared::contains)) continue;
            all.add(file);
            declared.addAll(fullNames(file));
        }
        all.removeIf(file -> file.hasSyntaxError);
        return all;
    }

    private static List<String> fullNames(Parsed file) {
        return file.topLevel.stream().map(file::qualify).toList();
    }

    /** Resolves each name as Java does: by a single-type import, then the same package, then a wildcard import. */
    private List<String> namesWantedBy(Parsed user, Set<String> supplied) {
        List<String> names = new ArrayList<>(user.qualified);
        Set<String> imported = new HashSet<>();
        List<String> stars = new ArrayList<>();
        for (String name : user.imports) {
            if (name.endsWith(".*")) stars.add(name);
            else imported.add(name.substring(name.lastIndexOf('.') + 1));
        }
        for (String name : user.wanted) {
            if (supplied.contains(name) || imported.contains(name)) continue;
            if (declaring.containsKey(user.qualify(name))) names.add(user.qualify(name));
            else for (String star : stars) names.add(star.replace("*", name));
        }
        return names;
    }

    /** The files that declare a type. Prefers those named after it to other programs' files that also declare it. */
    private List<Parsed> filesDeclaring(String name) {
        int tier = declaring.get(name).stream().mapToInt(file -> file.source.tier).min().orElseThrow();
        List<Parsed> latest = declaring.get(name).stream().filter(file -> file.source.tier == tier).distinct().toList();
        String simple = name.substring(name.lastIndexOf('.') + 1);
        List<Parsed> named = latest.stream().filter(file -> file.isNamedFor(simple)).toList();
        return named.isEmpty() ? latest : named;
    }
}
