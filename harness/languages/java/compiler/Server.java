package gradehound.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/**
 * The warm compiler. It reads lines of a word and two base64 fields: "supplied name text", "source path text" and
 * "entry path name". At the line "build" or "outline" it answers with one line of JSON, and forgets the sources and
 * entries. At "warm" it gets ready for work that has not come yet.
 */
public final class Server {
    private record Entry(Parsed file, String name) {}

    private final Supplied supplied = new Supplied();

    public static void main(String[] args) throws IOException {
        Javac.useRunner(new File(args[0]));
        new Server().serve(new BufferedReader(new InputStreamReader(System.in, UTF_8)));
    }

    private void serve(BufferedReader in) throws IOException {
        List<Source> sources = new ArrayList<>();
        List<String[]> entries = new ArrayList<>();
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            String[] fields = line.split(" ", -1);
            for (int i = 1; i < fields.length; i++) fields[i] = new String(Base64.getDecoder().decode(fields[i]), UTF_8);
            switch (fields[0]) {
                case "supplied" -> supplied.add(fields[1], fields[2]);
                case "source" -> sources.add(new Source(sources.size(), fields[1], fields[2]));
                case "entry" -> entries.add(fields);
                case "warm" -> warm();
                default -> {
                    Submission submission = new Submission(sources);
                    List<Entry> roots = entries.stream().map(entry -> new Entry(submission.file(entry[1]), entry[2])).toList();
                    List<Parsed> used = submission.usedBy(roots.stream().map(Entry::file).toList(), supplied.names);
                    Object parts = line.equals("build") ? build(submission, roots, used) : List.of();
                    Object result = Map.of("parts", parts, "outlines", used.stream().map(Outline::of).toList());
                    System.out.write(Json.write(result, new StringBuilder()).append('\n').toString().getBytes(UTF_8));
                    System.out.flush();
                    sources.clear();
                    entries.clear();
                }
            }
        }
    }

    private void warm() throws IOException {
        if (supplied.classesIn("").isEmpty()) new Javac(List.of(new Source(0, "", "class A { String a = 1 + toString(); }")), Map.of()).compile();
    }

    private Object build(Submission submission, List<Entry> entries, List<Parsed> used) throws IOException {
        List<String> packages = entries.stream().map(entry -> supplied.packageFor(entry.file())).toList();
        Map<String, Object> together = packages.stream().distinct().count() == 1 ? compile(used, packages.get(0)) : null;
        List<Object> parts = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            boolean isSettled = together != null && (entries.size() == 1 || !together.containsKey("errors"));
            Object outcome = isSettled ? together : compile(submission.usedBy(List.of(entry.file()), supplied.names), packages.get(i));
            parts.add(Map.of("entry", className(entry), "package", packages.get(i), "outcome", outcome));
        }
        return parts;
    }

    private static String className(Entry entry) {
        List<String> types = entry.file().topLevel;
        if (types.isEmpty()) return "";
        return entry.file().qualify(types.stream().filter(entry.name()::equalsIgnoreCase).findFirst().orElse(types.get(0)));
    }

    private Map<String, Object> compile(List<Parsed> files, String pkg) throws IOException {
        List<Source> sources = files.stream().map(file -> file.source).toList();
        boolean parses = files.stream().noneMatch(file -> file.hasSyntaxError);
        Map<String, byte[]> library = supplied.classesIn(parses ? pkg : "");
        if (parses) {
            VoidLambdas lambdas = new VoidLambdas(sources, library);
            List<Source> counted = files.stream().map(file -> Counting.counted(file, at -> lambdas.has(file.source, at))).toList();
            Javac javac = new Javac(counted, library).compile();
            if (javac.errors.isEmpty()) return Map.of("classes", javac.classes, "supplied", library);
        }
        // Errors come from the text as the student wrote it, so that none can be of our making.
        Javac plain = new Javac(sources, library).compile();
        if (plain.errors.isEmpty()) throw new IOException("The work compiles, but not once its steps are counted.");
        return Map.of("errors", Errors.of(plain, files, supplied));
    }
}
