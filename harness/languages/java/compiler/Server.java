package gradehound.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.*;
import java.util.regex.Pattern;

/**
 * The warm compiler. It reads lines of a word and base64 fields: "supplied path text has-package", "source path text
 * tier" and "entry path name". At the line "build", "outline", "trees" or "all" it answers with one line of JSON,
 * and forgets the sources and entries. So it does at "survey", of an instructor's project. At "warm" it gets ready for work that has not come yet.
 *
 * Unit tests are given once, as "test visibility path text". They are compiled at "tests visibility part...", against
 * the lines "class name base64 is-own" before it. "student-tests part..." does the same with the sources before it. At
 * "aside" the supplied files that do not compile without the work are dropped, and "dependents" is answered with their paths.
 * "names owner library-class..." is answered by LibraryNames. "jars path..." gives it the runner and the libraries, and
 * makes it drop all else that it has been given.
 */
public final class Server {
    private static final Pattern BY_NAME = Pattern.compile("forName|loadClass|ServiceLoader|readObject|ResourceBundle");

    private record Entry(Parsed file, String name) {}

    private final Supplied supplied = new Supplied();
    private final Map<String, Tests> tests = Map.of("public", new Tests(), "hidden", new Tests());

    /** Takes the release of Java to compile for. */
    public static void main(String[] args) throws IOException {
        Javac.setUp(Integer.parseInt(args[0]));
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        while (new Server().serve(in)) {}
    }

    /** Returns false at the end of the input. */
    private boolean serve(BufferedReader in) throws IOException {
        List<Source> sources = new ArrayList<>();
        List<String[]> entries = new ArrayList<>();
        Map<String, byte[]> classes = new TreeMap<>();
        List<String> own = new ArrayList<>();
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            String[] fields = line.split(" ", -1);
            for (int i = 1; i < fields.length; i++) fields[i] = new String(Base64.getDecoder().decode(fields[i]), UTF_8);
            switch (fields[0]) {
                case "jars" -> {
                    Javac.see(Arrays.stream(fields).skip(1).map(File::new).toList());
                    return true;
                }
                case "supplied" -> supplied.add(fields[1], fields[2], fields[3].equals("true"));
                case "source" -> sources.add(new Source(fields[1], fields[2], Integer.parseInt(fields[3])));
                case "entry" -> entries.add(fields);
                case "warm" -> warm();
                case "survey" -> {
                    send(Survey.of(sources));
                    sources.clear();
                }
                case "names" -> send(Map.of("names", LibraryNames.in(fields[1], Arrays.asList(fields).subList(2, fields.length))));
                case "aside" -> supplied.setDependentsAside();
                case "dependents" -> send(Map.of("paths", supplied.dependents));
                case "test" -> {
                    Source source = new Source(fields[2], fields[3], 0);
                    tests.get(fields[1]).add(source);
                    tests.get("hidden").mayUse(source);
                }
                case "class" -> {
                    classes.put(fields[1], Base64.getDecoder().decode(fields[2]));
                    if (fields[3].equals("true")) own.add(fields[1]);
                }
                case "tests" -> {
                    send(tests.get(fields[1]).against(classes, own, Set.copyOf(Arrays.asList(fields).subList(2, fields.length))));
                    classes.clear();
                    own.clear();
                }
                case "student-tests" -> {
                    send(Tests.ofStudent(sources, classes, own, Set.copyOf(Arrays.asList(fields).subList(1, fields.length))));
                    sources.clear();
                    classes.clear();
                    own.clear();
                }
                default -> {
                    Submission submission = new Submission(sources);
                    List<Entry> roots = entries.stream().map(entry -> new Entry(submission.file(entry[1]), entry[2])).toList();
                    send(answer(line, submission, roots));
                    sources.clear();
                    entries.clear();
                }
            }
        }
        return false;
    }

    private static void send(Object result) throws IOException {
        System.out.write(Json.write(result, new StringBuilder()).append('\n').toString().getBytes(UTF_8));
        System.out.flush();
    }

    private void warm() throws IOException {
        if (supplied.classesIn("").isEmpty()) new Javac(List.of(new Source("A.java", "class A { String a = 1 + toString(); }", 0)), Map.of()).compile();
    }

    private Object answer(String word, Submission submission, List<Entry> entries) throws IOException {
        Map<Parsed, List<Parsed>> used = submission.usedBy(entries.stream().map(Entry::file).toList(), supplied.names);
        if (word.equals("trees")) {
            List<Source> sources = used.keySet().stream().map(file -> file.source).toList();
            return Map.of("trees", SyntaxTrees.of(sources, supplied.classesIn(supplied.packageFor(entries.get(0).file()))));
        }
        if (word.equals("all")) {
            String pkg = supplied.packageFor(entries.get(0).file());
            return Map.of("classes", Compilation.classesAmong(submission.withAllOthers(used.keySet()), supplied, pkg));
        }
        List<Object> files = new ArrayList<>();
        used.forEach((file, otherCopies) -> files.add(Map.of("path", file.source.path, "inTraces", file.qualify(file.source.fileName()),
                "otherCopies", otherCopies.stream().map(copy -> copy.source.path).toList())));
        Object parts = word.equals("build") ? build(submission, entries, used.keySet()) : List.of();
        // A class that no other mentions can run only if it is loaded by its name.
        boolean loadsByName = used.keySet().stream().anyMatch(file -> BY_NAME.matcher(file.source.text).find());
        List<Object> forbiddenUses = ForbiddenUses.in(loadsByName ? submission.withAllOthers(used.keySet()) : used.keySet());
        return Map.of("parts", parts, "files", files, "outlines", used.keySet().stream().map(Outline::of).toList(),
                "hasStatics", used.keySet().stream().anyMatch(file -> file.hasStatics), "loadsByName", loadsByName, "forbiddenUses", forbiddenUses);
    }

    private Object build(Submission submission, List<Entry> entries, Set<Parsed> used) throws IOException {
        List<String> packages = entries.stream().map(entry -> supplied.packageFor(entry.file())).toList();
        Compilation together = packages.stream().distinct().count() == 1 ? new Compilation(used, supplied, packages.get(0)) : null;
        boolean isSettled = together != null && (entries.size() == 1 || !together.hasErrors());
        List<Object> parts = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            Compilation own = isSettled
                    ? together
                    : new Compilation(submission.usedBy(List.of(entry.file()), supplied.names).keySet(), supplied, packages.get(i));
            parts.add(Map.of("entry", className(entry), "package", packages.get(i), "outcome", own.outcome()));
        }
        return parts;
    }

    private static String className(Entry entry) {
        List<String> types = entry.file().topLevel;
        if (types.isEmpty()) return "";
        return entry.file().qualify(types.stream().filter(entry.name()::equalsIgnoreCase).findFirst().orElse(types.get(0)));
    }
}
