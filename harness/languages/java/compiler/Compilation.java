package gradehound.compiler;

import java.io.IOException;
import java.util.*;

/** Some of a student's files, compiled together with their steps counted. */
final class Compilation {
    /** Each round drops the files that have errors, which may give errors to those that used them. */
    private static final int MOST_ROUNDS = 8;

    private final List<Parsed> files;
    private final Supplied supplied;
    private final Map<String, byte[]> library;
    private final boolean parses;
    /** On success, the instrumented code's result. On failure, the original's, so that no error is caused by us. */
    private final Javac result;

    Compilation(Collection<Parsed> files, Supplied supplied, String pkg) throws IOException {
        this.files = List.copyOf(files);
        this.supplied = supplied;
        this.parses = files.stream().noneMatch(file -> file.hasSyntaxError);
        this.library = supplied.classesIn(parses ? pkg : "");
        this.result = compile();
    }

    /** The classes of as many of these files as compile. */
    static Map<String, byte[]> classesAmong(List<Parsed> files, Supplied supplied, String pkg) throws IOException {
        List<Parsed> rest = new ArrayList<>(files);
        for (int round = 0; round < MOST_ROUNDS && !rest.isEmpty(); round++) {
            Javac javac = new Compilation(rest, supplied, pkg).result;
            if (javac.errors.isEmpty()) return javac.classes;
            Set<Object> broken = javac.sourcesWithErrors();
            rest.removeIf(file -> broken.contains(file.source));
        }
        return Map.of();
    }

    boolean hasErrors() {
        return !result.errors.isEmpty();
    }

    Map<String, Object> outcome() {
        if (hasErrors()) return Map.of("errors", Errors.of(result, files, supplied));
        return Map.of("classes", result.classes, "supplied", library);
    }

    private Javac compile() throws IOException {
        List<Source> sources = files.stream().map(file -> file.source).toList();
        VoidLambdas lambdas = new VoidLambdas(sources, library);
        Javac counted = parses ? counted(lambdas, true) : null;
        if (counted != null && counted.errors.isEmpty()) return counted;
        Javac written = new Javac(sources, library).compile();
        if (!written.errors.isEmpty()) return written;
        // LibraryCalls mistook a name for a library's, so try again without it.
        counted = counted(lambdas, false);
        if (counted.errors.isEmpty()) return counted;
        throw new IOException("The work compiles, but not once its steps are counted.");
    }

    private Javac counted(VoidLambdas lambdas, boolean withLibraryCalls) throws IOException {
        Set<String> ownTypes = new HashSet<>(supplied.names);
        for (Parsed file : files) ownTypes.addAll(file.types);
        List<Source> sources = new ArrayList<>();
        for (Parsed file : files) {
            Edits edits = new Edits(file);
            new Counting(at -> lambdas.has(file.source, at)).addTo(edits);
            new EqualsMethods().addTo(edits);
            new Reflection(files, ownTypes).addTo(edits);
            if (withLibraryCalls) new LibraryCalls(ownTypes).addTo(edits);
            sources.add(edits.applied());
        }
        return new Javac(sources, library).compile();
    }
}
