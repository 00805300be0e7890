package gradehound.compiler;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.*;
import java.util.regex.Pattern;

/** Finds code that refers to the runner or a test framework's internals, or could avoid step counting. */
final class ForbiddenUses extends TreeScanner<Void, Void> {
    private static final Set<String> NAMES = Set.of("gradehound", "Unsafe", "ReflectionFactory", "MethodHandles",
            "defineClass", "URLClassLoader", "ModuleLayer", "ToolProvider", "JShell", "XMLDecoder", "loadLibrary",
            "getPlatformMBeanServer", "HotSpotDiagnosticMXBean", "nativeLinker");
    private static final Pattern PACKAGES = Pattern.compile("java\\.beans\\.(Expression|Statement|EventHandler|Introspector)"
            + "|org\\.junit\\.(platform\\.(launcher|engine|commons)|jupiter\\.engine|internal)|org\\.assertj\\.core\\.(internal|util)");
    private static final Pattern QUOTED = Pattern.compile("gradehound\\.[A-Z]|/proc/\\w+/mem");
    /** Its class is a usual name for a logger. */
    private static final Pattern OWN_LOOKUP = Pattern.compile("(java\\.lang\\.invoke\\.)?MethodHandles\\.lookup\\(\\)");
    /** A type with one of these names would shadow the package. */
    private static final Set<String> ROOTS = Set.of("gradehound", "org", "java", "junit");

    private final List<Object> found = new ArrayList<>();
    private final Set<String> own = new HashSet<>();
    private Parsed file;

    private ForbiddenUses() {}

    static List<Object> in(Collection<Parsed> files) {
        ForbiddenUses scanner = new ForbiddenUses();
        for (Parsed file : files) scanner.own.addAll(file.types);
        for (Parsed file : files) {
            scanner.file = file;
            scanner.scan(file.unit, null);
        }
        return scanner.found;
    }

    private void note(boolean isForbidden, Tree tree, String what) {
        if (isForbidden && found.isEmpty() && file.source.tier >= 0) found.add(Map.of("file", file.source.path, "line", file.line(tree), "what", what));
    }

    private void noteName(Tree tree, String name) {
        note(NAMES.contains(name) && !own.contains(name), tree, name);
    }

    /** Ignores unused imports, which editors add by themselves. */
    @Override
    public Void visitImport(ImportTree tree, Void nothing) {
        String last = Parsed.lastName(tree.getQualifiedIdentifier());
        // Each use of an imported class is seen where it stands.
        boolean isSeenInUse = !tree.isStatic() && NAMES.contains(last);
        return !isSeenInUse && (last.equals("*") || file.mentioned.contains(last)) ? super.visitImport(tree, nothing) : null;
    }

    @Override
    public Void visitIdentifier(IdentifierTree tree, Void nothing) {
        noteName(tree, tree.getName().toString());
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree tree, Void nothing) {
        if (tree.getIdentifier().contentEquals("lookupClass") && OWN_LOOKUP.matcher(tree.getExpression().toString()).matches()) return null;
        noteName(tree, tree.getIdentifier().toString());
        String name = Parsed.dotted(tree);
        note(name != null && PACKAGES.matcher(name).matches(), tree, name);
        return super.visitMemberSelect(tree, nothing);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree tree, Void nothing) {
        String name = tree.getName().toString();
        noteName(tree, name);
        note(Reflection.OPENERS.contains(name) && !own.contains(Parsed.lastName(tree.getQualifierExpression())), tree, "::" + name);
        return super.visitMemberReference(tree, nothing);
    }

    @Override
    public Void visitLiteral(LiteralTree tree, Void nothing) {
        note(tree.getValue() instanceof String text && QUOTED.matcher(text).find(), tree, "a name of the grader's own");
        return null;
    }

    @Override
    public Void visitClass(ClassTree tree, Void nothing) {
        note(ROOTS.contains(tree.getSimpleName().toString()), tree, "a class called " + tree.getSimpleName());
        return super.visitClass(tree, nothing);
    }

    @Override
    public Void visitVariable(VariableTree tree, Void nothing) {
        note(tree.getName().contentEquals("gradehound"), tree, "gradehound");
        return super.visitVariable(tree, nothing);
    }
}
