package gradehound.compiler;

import com.sun.source.tree.*;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.*;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/**
 * Finds the tests in an instructor's project, and what each piece of the project uses. A piece is a top-level class, or
 * a member of a class that holds tests. The project need not compile.
 */
final class Survey {
    private static final class Piece {
        int id;
        Parsed file;
        Piece owner;
        int start;
        int end;
        String name;
        final Set<Piece> uses = new LinkedHashSet<>();
    }

    private final Trees trees;
    private final Elements elements;
    private final TestMethods methods;
    private final List<Piece> pieces = new ArrayList<>();
    private final Map<Element, Piece> byElement = new HashMap<>();
    private final Map<Tree, Piece> byTree = new HashMap<>();
    private final List<TypeElement> testClasses = new ArrayList<>();

    private Survey(Javac javac) {
        trees = Trees.instance(javac.task);
        elements = javac.task.getElements();
        methods = new TestMethods(elements);
    }

    static Map<String, Object> of(List<Source> sources) throws IOException {
        Javac javac = new Javac(sources, Map.of(), "-XDshould-stop.ifError=FLOW");
        List<Parsed> files = javac.parse();
        javac.task.analyze();
        Survey survey = new Survey(javac);
        for (Parsed file : files) {
            for (Tree type : file.unit.getTypeDecls()) survey.add(new TreePath(new TreePath(file.unit), type), file, null);
        }
        List<Object> described = new ArrayList<>();
        for (Parsed file : files) {
            boolean holdsTests = survey.testClasses.stream().anyMatch(type -> survey.byElement.get(type).file == file);
            described.add(Map.of("real", file.source.path, "holdsTests", holdsTests, "names", survey.link(file),
                    "missingPackages", missingPackagesOf(file, javac)));
        }
        return Map.of("files", described, "pieces", survey.pieces.stream().map(Survey::describe).toList(), "tests", survey.tests());
    }

    private static List<String> missingPackagesOf(Parsed file, Javac javac) {
        return file.unit.getImports().stream()
                .filter(imported -> javac.errors.stream().anyMatch(error -> error.getSource() == file.source
                        && error.getCode().equals("compiler.err.doesnt.exist")
                        && error.getPosition() >= file.start(imported) && error.getPosition() < file.end(imported)))
                .map(imported -> imported.getQualifiedIdentifier().toString().replaceFirst("\\.(\\p{Lu}.*|\\*)$", ""))
                .toList();
    }

    private static Object describe(Piece piece) {
        return Map.of("real", piece.file.source.path, "start", piece.start, "end", piece.end, "isTopLevel", piece.owner == null,
                "uses", piece.uses.stream().map(used -> used.id).toList());
    }

    private void add(TreePath path, Parsed file, Piece owner) {
        Tree tree = path.getLeaf();
        Element element = trees.getElement(path);
        // The compiler adds constructors of its own, and drops a class that another file has declared.
        if (file.end(tree) <= 0 || (owner == null && !(element instanceof TypeElement && trees.getTree(element) == tree))) return;
        Piece piece = pieces.isEmpty() ? null : pieces.get(pieces.size() - 1);
        // The fields of one declaration all start where it does.
        if (piece == null || piece.file != file || piece.start != file.start(tree)) {
            piece = new Piece();
            piece.id = pieces.size();
            pieces.add(piece);
        }
        piece.file = file;
        piece.owner = owner;
        piece.start = file.start(tree);
        piece.end = file.end(tree);
        piece.name = element == null ? "" : element.getSimpleName().toString();
        byTree.put(tree, piece);
        if (element != null) byElement.put(element, piece);
        if (owner != null) piece.uses.add(owner);
        if (!(tree instanceof ClassTree type && element instanceof TypeElement named && holdsTests(named))) {
            if (owner != null && runsImplicitly(tree, element)) owner.uses.add(piece);
            return;
        }
        testClasses.add(named);
        for (Tree member : type.getMembers()) add(new TreePath(path, member), file, piece);
    }

    private boolean holdsTests(TypeElement type) {
        return !methods.of(type).isEmpty() || ElementFilter.typesIn(type.getEnclosedElements()).stream().anyMatch(this::holdsTests);
    }

    /** Whether a member runs without being called by name: a hook, a rule, an initialiser or an override. */
    private boolean runsImplicitly(Tree tree, Element element) {
        if (element == null || element.getKind() == ElementKind.CONSTRUCTOR) return true;
        TypeElement owner = (TypeElement) element.getEnclosingElement();
        if (methods.of(owner).contains(element)) return false;
        if (!methods.annotationsOf(element).isEmpty()) return true;
        if (!(tree instanceof MethodTree)) return false;
        return element.getSimpleName().toString().matches("setUp|tearDown|suite")
                || TestMethods.withSuperclasses(owner).stream().skip(1).flatMap(above -> above.getEnclosedElements().stream())
                        .anyMatch(other -> other.getSimpleName().equals(element.getSimpleName()))
                || (element.getAnnotation(Override.class) != null);
    }

    private Piece pieceOf(Element element) {
        while (element != null && !byElement.containsKey(element)) element = element.getEnclosingElement();
        return byElement.get(element);
    }

    /** Notes what the file's pieces use, and gives the top-level classes of other files that it names. */
    private List<Object> link(Parsed file) {
        Set<Object> names = new LinkedHashSet<>();
        new TreePathScanner<Void, Piece>() {
            @Override
            public Void scan(Tree tree, Piece outer) {
                Piece user = byTree.getOrDefault(tree, outer);
                if (tree instanceof IdentifierTree || tree instanceof MemberSelectTree || tree instanceof MemberReferenceTree) {
                    Element element = trees.getElement(new TreePath(getCurrentPath(), tree));
                    Piece used = pieceOf(element);
                    if (used != null && user != null) user.uses.add(used);
                    if (used != null && used.owner == null && used.file != file && byElement.containsKey(element)) {
                        names.add(Map.of("name", used.name, "real", used.file.source.path));
                    }
                }
                // @MethodSource names its method in a literal, or means the one with the test's own name.
                if (tree instanceof LiteralTree literal && literal.getValue() instanceof String text) useByName(user, text.replaceFirst(".*#", ""));
                if (tree instanceof MethodTree method && user != outer) useByName(user, method.getName().toString());
                return super.scan(tree, user);
            }
        }.scan(new TreePath(file.unit), null);
        return List.copyOf(names);
    }

    private void useByName(Piece user, String name) {
        if (user == null || user.owner == null) return;
        for (Piece piece : pieces) if (piece.owner != null && piece.file == user.file && piece.name.equals(name)) user.uses.add(piece);
    }

    /** Lists each test with its method's annotations, followed by those of the enclosing classes. */
    private List<Object> tests() {
        List<Object> tests = new ArrayList<>();
        for (TypeElement type : testClasses) {
            if (type.getModifiers().contains(Modifier.ABSTRACT)) continue;
            for (ExecutableElement method : methods.of(type)) {
                List<Object> annotations = new ArrayList<>(methods.annotationsOf(method));
                for (Element around = type; around instanceof TypeElement; around = around.getEnclosingElement()) {
                    annotations.addAll(methods.annotationsOf(around));
                }
                tests.add(Map.of("label", elements.getBinaryName(type) + "#" + method.getSimpleName(), "annotations", annotations,
                        "inClass", byElement.get(type).id, "method", byElement.containsKey(method) ? byElement.get(method).id : -1));
            }
        }
        return tests;
    }
}
