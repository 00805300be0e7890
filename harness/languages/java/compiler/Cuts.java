package gradehound.compiler;

import static gradehound.compiler.Parsed.lastName;

import com.sun.source.tree.*;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.Diagnostic;

/**
 * Removes the test code that does not compile against the work, so that the rest can run. A method's body is replaced
 * by code that throws the reason. Anything else is removed whole, and its users get the same reason in the next round.
 */
final class Cuts {
    /** By file path, the reason why the file's first class or member was removed. */
    final Map<String, MissingRequirement> removals = new HashMap<>();
    private final Map<String, MissingRequirement> byRemovedName = new HashMap<>();

    Source applyTo(Parsed file, List<? extends Diagnostic<?>> errors, ErrorExplainer explainer) {
        Edits edits = new Edits(file);
        for (Diagnostic<?> error : errors) {
            if (error.getSource() != file.source) continue;
            TreePath path = pathTo(error, file);
            MissingRequirement missing = byRemovedName.get(lastName(path.getLeaf()));
            cut(path, missing == null || !error.getCode().contains("cant.resolve") ? explainer.explain(error, path) : missing, file, edits);
        }
        return edits.applied();
    }

    private void cut(TreePath error, MissingRequirement missing, Parsed file, Edits edits) {
        for (TreePath path = error; path.getParentPath() != null; path = path.getParentPath()) {
            Tree tree = path.getLeaf();
            Tree parent = path.getParentPath().getLeaf();
            boolean isBody = (tree instanceof BlockTree && parent instanceof MethodTree) || isDynamicTest(path);
            if (isBody && file.end(tree) > 0 && !file.source.text.startsWith("{throw gradehound.", file.start(tree))) {
                edits.replace(tree, "{throw gradehound.TestRun.missing(" + quoted(missing.missingClass()) + "," + quoted(missing.sentence()) + ");}");
                return;
            }
            if (!isRemovable(path, file)) continue;
            edits.replace(tree, "");
            byRemovedName.putIfAbsent(nameOf(tree), missing);
            if (!(tree instanceof ImportTree)) removals.putIfAbsent(file.source.path, missing);
            return;
        }
    }

    private static boolean isDynamicTest(TreePath body) {
        return body.getParentPath().getLeaf() instanceof LambdaExpressionTree
                && body.getParentPath().getParentPath().getLeaf() instanceof MethodInvocationTree call
                && lastName(call.getMethodSelect()).equals("dynamicTest");
    }

    /** Removing only a rule, an extension or an initialiser could make tests pass wrongly, so the class is removed. */
    private static boolean isRemovable(TreePath path, Parsed file) {
        Tree tree = path.getLeaf();
        if (file.end(tree) <= 0 || tree instanceof BlockTree) return false;
        if (tree instanceof VariableTree field && !field.getModifiers().getAnnotations().isEmpty()) return false;
        for (TreePath above = path.getParentPath(); above != null; above = above.getParentPath()) {
            if (!(above.getLeaf() instanceof ClassTree || above.getLeaf() instanceof CompilationUnitTree)) return false;
        }
        return !(path.getParentPath().getLeaf() instanceof ClassTree owner) || owner.getMembers().contains(tree);
    }

    private static String nameOf(Tree tree) {
        if (tree instanceof ImportTree imported) return lastName(imported.getQualifiedIdentifier());
        if (tree instanceof MethodTree method) return method.getName().toString();
        if (tree instanceof VariableTree field) return field.getName().toString();
        return tree instanceof ClassTree type ? type.getSimpleName().toString() : "?";
    }

    /** The innermost tree that contains the error's whole range. */
    private static TreePath pathTo(Diagnostic<?> error, Parsed file) {
        TreePath[] found = {new TreePath(file.unit)};
        long end = Math.max(error.getEndPosition(), error.getStartPosition() + 1);
        new TreePathScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void nothing) {
                if (tree == null || file.start(tree) > error.getStartPosition() || file.end(tree) < end) return null;
                found[0] = new TreePath(getCurrentPath(), tree);
                return super.scan(tree, nothing);
            }
        }.scan(found[0], null);
        return found[0];
    }

    private static String quoted(String text) {
        return '"' + text.replaceAll("\\p{Cntrl}", " ").replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
