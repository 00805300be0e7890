package gradehound.compiler;

import static gradehound.compiler.Parsed.lastName;

import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.*;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/** The public or the hidden tests. They are compiled against each student's classes, as the student's own javac would. */
final class Tests {
    private static final Pattern WORD = Pattern.compile("[\\p{L}_$][\\p{L}\\p{N}_$]*");
    private static final int MOST_ROUNDS = 12;
    private static final int MOST_KEPT = 100;

    private final List<Source> written = new ArrayList<>();
    private final Set<String> words = new HashSet<>();
    /** Cached by the work's Api. Tests from which code was removed quote the work, so they are not cached. */
    private final Map<String, Map<String, byte[]>> compiled = new HashMap<>();
    private boolean areStudents;

    /** A student's own tests are checked, and their reflection is guarded, as the student's other code is. */
    static Map<String, Object> ofStudent(List<Source> sources, Map<String, byte[]> classes, List<String> own, Set<String> entries) throws IOException {
        Tests tests = new Tests();
        tests.areStudents = true;
        sources.forEach(tests::add);
        Map<String, Object> answer = new HashMap<>(tests.against(classes, own, entries));
        answer.put("forbiddenUses", ForbiddenUses.in(new Javac(sources, Map.of()).parse()));
        return answer;
    }

    void add(Source source) {
        written.add(source);
        mayUse(source);
    }

    /** Hidden tests may use the public ones' classes. */
    void mayUse(Source source) {
        WORD.matcher(source.text).results().map(MatchResult::group).forEach(words::add);
    }

    /** {@code own} are the full names of the work's top-level types, and {@code entries} the simple names of its parts. */
    Map<String, Object> against(Map<String, byte[]> classes, List<String> own, Set<String> entries) throws IOException {
        Function<String, TypeElement> types = typesIn(new Javac(List.of(), classes));
        String api = Api.of(own.stream().map(types).toList(), words);
        if (compiled.containsKey(api)) return answer(compiled.get(api), Map.of());

        List<Source> sources = prepared(own, entries, types);
        Cuts cuts = new Cuts();
        for (int round = 0; round < MOST_ROUNDS; round++) {
            Javac javac = new Javac(sources, classes, "-g", "-Xdiags:verbose");
            List<Parsed> files = javac.parse();
            if (!javac.errors.isEmpty()) return Map.of("errors", Errors.of(javac, List.of(), new Supplied()));
            javac.task.analyze();
            if (javac.errors.isEmpty()) {
                javac.compile();
                if (round == 0 && compiled.size() < MOST_KEPT) compiled.put(api, javac.classes);
                return answer(javac.classes, cuts.removals);
            }
            ErrorExplainer explainer = new ErrorExplainer(Trees.instance(javac.task), own.stream().map(typesIn(javac)).toList());
            var errors = List.copyOf(javac.errors);
            sources = files.stream().map(file -> cuts.applyTo(file, errors, explainer)).toList();
        }
        return answer(Map.of(), cuts.removals);
    }

    private static Function<String, TypeElement> typesIn(Javac javac) {
        Elements elements = javac.task.getElements();
        ModuleElement unnamed = elements.getModuleElement("");
        return name -> elements.getTypeElement(unnamed, name);
    }

    private static Map<String, Object> answer(Map<String, byte[]> classes, Map<String, MissingRequirement> removals) {
        Map<String, Object> missing = new TreeMap<>();
        removals.forEach((path, reason) -> missing.put(path, Map.of("missingClass", reason.missingClass(), "sentence", reason.sentence())));
        return Map.of("classes", classes, "missing", missing);
    }

    private List<Source> prepared(List<String> own, Set<String> entries, Function<String, TypeElement> types) throws IOException {
        Set<String> helpers = new HashSet<>();
        for (String name : own) helpers.add(name.substring(name.lastIndexOf('.') + 1));
        Set<String> ownTypes = new HashSet<>(helpers);
        helpers.removeAll(entries);
        List<Parsed> files = new Javac(written, Map.of()).parse();
        for (Parsed file : files) ownTypes.addAll(file.types);
        List<Source> sources = new ArrayList<>();
        for (Parsed file : files) {
            Edits edits = new Edits(file);
            if (!file.hasSyntaxError) {
                preventShadowing(file, edits, helpers, name -> own.contains(name) ? null : types.apply(name));
                new TimeOuts().addTo(edits);
                if (areStudents) new Reflection(files, ownTypes).addTo(edits);
                new LibraryCalls(ownTypes).addTo(edits);
            }
            sources.add(edits.applied());
        }
        return sources;
    }

    /** Adds explicit imports, since a student's own Test or Assertions class would shadow a wildcard import. */
    private static void preventShadowing(Parsed file, Edits edits, Set<String> helpers, Function<String, TypeElement> others) {
        List<String> stars = new ArrayList<>(List.of("java.lang"));
        Set<String> named = new HashSet<>();
        for (ImportTree imported : file.unit.getImports()) {
            Tree name = imported.getQualifiedIdentifier();
            named.add(lastName(name));
            if (lastName(name).equals("*") && !imported.isStatic()) stars.add(((MemberSelectTree) name).getExpression().toString());
        }
        for (String helper : helpers) {
            if (!file.wanted.contains(helper) || named.contains(helper)) continue;
            stars.stream().map(star -> star + "." + helper).filter(name -> others.apply(name) != null).findFirst()
                    .ifPresent(name -> edits.insert(file.start(file.unit.getTypeDecls().get(0)), "import " + name + ";"));
        }
    }
}
