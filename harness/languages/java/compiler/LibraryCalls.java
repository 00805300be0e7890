package gradehound.compiler;

import static gradehound.compiler.Parsed.lastName;

import com.sun.source.tree.*;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Redirects library searches, unseeded random numbers, pauses and shutdown hooks to the runner. Matches by name only. */
final class LibraryCalls extends Rewriter {
    private static final String RANDOM = "gradehound.SeededRandom";
    private static final Set<String> SCANS =
            Set.of("indexOf", "lastIndexOf", "containsAll", "containsValue", "removeAll", "retainAll", "search");
    private static final Set<String> STATIC_SCANS = Set.of("frequency", "indexOfSubList", "lastIndexOfSubList", "disjoint");
    private static final Map<String, Integer> SLEEP_UNITS = Map.of("Thread", 1, "MILLISECONDS", 1, "SECONDS", 1000);
    private static final Map<String, String> REFERENCED_SCANS = Map.of("contains", "referenced", "equals", "compared");
    private static final Map<String, String> DRAWS = Map.of(
            "Math.random", "random", "StrictMath.random", "random", "UUID.randomUUID", "randomUUID",
            "ThreadLocalRandom.current", "current", "RandomGenerator.getDefault", "current",
            "SecureRandom.getInstanceStrong", "secureRandom");

    private final Set<String> ownTypes;

    /** {@code ownTypes} are the simple names that the work and the assignment declare. */
    LibraryCalls(Set<String> ownTypes) {
        this.ownTypes = ownTypes;
    }

    /** The last name of a dotted one, unless the work declares a type of that name. */
    private String libraryName(Tree tree) {
        String name = lastName(tree);
        return ownTypes.contains(name) ? "" : name;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void nothing) {
        List<? extends ExpressionTree> args = call.getArguments();
        String name = lastName(call.getMethodSelect());
        Tree receiver = call.getMethodSelect() instanceof MemberSelectTree select ? select.getExpression() : null;
        String owner = receiver == null ? staticOwner(name) : libraryName(receiver);
        String draw = DRAWS.get(owner + "." + name);
        if (draw != null && args.isEmpty()) {
            edits.replace(call, RANDOM + "." + draw + "()");
            return null;
        }
        if (name.equals("addShutdownHook") && args.size() == 1) edits.wrap(args.get(0), "gradehound.Plain.hook(", ")");
        if (name.equals("sleep") && args.size() == 1 && SLEEP_UNITS.containsKey(owner)) {
            edits.wrap(args.get(0), "gradehound.Pauses.of(" + SLEEP_UNITS.get(owner) + ",", ")");
        }
        if (owner.equals("Collections") && !args.isEmpty()) {
            if (name.equals("shuffle") && args.size() == 1) edits.insert(file.end(call) - 1, "," + RANDOM + ".current()");
            if (STATIC_SCANS.contains(name)) edits.wrap(args.get(0), "gradehound.Scans.ofElements(", ")");
        } else if (receiver != null && !ownTypes.contains(lastName(receiver)) && !lastName(receiver).equals("super")) {
            if (name.equals("contains")) edits.wrap(receiver, "gradehound.Scans.ofElementsOrText(", ")");
            if (SCANS.contains(name)) edits.wrap(receiver, "gradehound.Scans.ofElements(", ")");
        }
        return super.visitMethodInvocation(call, nothing);
    }

    /** The library's class from which a bare method name is imported, or "". */
    private String staticOwner(String method) {
        String owner = switch (method) {
            case "random" -> "Math";
            case "shuffle" -> "Collections";
            case "randomUUID" -> "UUID";
            default -> "";
        };
        if (owner.isEmpty() || file.methods.stream().anyMatch(own -> own.getName().contentEquals(method))) return "";
        for (ImportTree imported : file.unit.getImports()) {
            String name = imported.getQualifiedIdentifier().toString();
            if (name.endsWith("." + owner + ".*") || name.endsWith("." + owner + "." + method)) return owner;
        }
        return "";
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree tree, Void nothing) {
        String draw = DRAWS.get(libraryName(tree.getQualifierExpression()) + "." + tree.getName());
        if (draw != null) {
            edits.replace(tree, RANDOM + "::" + draw);
            return null;
        }
        String scan = REFERENCED_SCANS.get(tree.getName().toString());
        if (scan != null && libraryName(tree.getQualifierExpression()).matches("(?!super$)\\p{Ll}.*")) {
            edits.wrap(tree.getQualifierExpression(), "gradehound.Scans." + scan + "(", ")");
        }
        return super.visitMemberReference(tree, nothing);
    }

    @Override
    public Void visitVariable(VariableTree tree, Void nothing) {
        if (libraryName(tree.getType()).equals("ThreadLocalRandom")) edits.replace(tree.getType(), "java.util.Random");
        return super.visitVariable(tree, nothing);
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Void nothing) {
        String type = libraryName(tree.getIdentifier());
        if (!type.endsWith("Random") || tree.getClassBody() != null) return super.visitNewClass(tree, nothing);
        // A seed taken from the clock counts as no seed.
        boolean isSeeded = tree.getArguments().stream()
                .anyMatch(arg -> !arg.toString().matches("(?s).*(currentTimeMillis|nanoTime|getTime|now)\\(\\).*"));
        if (isSeeded) return super.visitNewClass(tree, nothing);
        String seeded = "new " + tree.getIdentifier() + "(" + RANDOM + ".seed())";
        edits.replace(tree, type.equals("SecureRandom") ? RANDOM + ".secureRandom()" : seeded);
        return null;
    }
}
