package gradehound.compiler;

import static gradehound.compiler.Parsed.lastName;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.Diagnostic;

/**
 * Cuts out of the tests what does not compile against the work, so that the rest can run. A method's body gives way
 * to the reason. Anything else goes whole, and what used it gets the same reason in the next round.
 */
final class Cuts {
    /** By a file's path, why the first of its classes or members went. */
    final Map<String, Lack> removals = new HashMap<>();
    private final Map<String, Lack> byRemovedName = new HashMap<>();

    Source applyTo(Parsed file, List<? extends Diagnostic<?>> errors, Lacks lacks) {
        Edits edits = new Edits(file);
        for (Diagnostic<?> error : errors) {
            if (error.getSource() != file.source) continue;
            TreePath path = pathTo(error, file);
            Lack lack = byRemovedName.get(lastName(path.getLeaf()));
            cut(path, lack == null || !error.getCode().contains("cant.resolve") ? lacks.of(error, path) : lack, file, edits);
        }
        return edits.applied();
    }

    private void cut(TreePath error, Lack lack, Parsed file, Edits edits) {
        for (TreePath path = error; path.getParentPath() != null; path = path.getParentPath()) {
            Tree tree = path.getLeaf();
            Tree parent = path.getParentPath().getLeaf();
            boolean isBody = (tree instanceof BlockTree && parent instanceof MethodTree) || isDynamicTest(path);
            if (isBody && file.end(tree) > 0 && !file.source.text.startsWith("{throw gradehound.", file.start(tree))) {
                edits.replace(tree, "{throw gradehound.TestRun.lacks(" + quoted(lack.missingClass()) + "," + quoted(lack.sentence()) + ");}");
                return;
            }
            if (!isRemovable(path, file)) continue;
            edits.replace(tree, "");
            byRemovedName.putIfAbsent(nameOf(tree), lack);
            if (!(tree instanceof ImportTree)) removals.putIfAbsent(file.source.path, lack);
            return;
        }
    }

    private static boolean isDynamicTest(TreePath body) {
        return body.getParentPath().getLeaf() instanceof LambdaExpressionTree
                && body.getParentPath().getParentPath().getLeaf() instanceof MethodInvocationTree call
                && lastName(call.getMethodSelect()).equals("dynamicTest");
    }

    /** Without a rule, an extension or an initialiser, tests could pass that should not. So their class goes too. */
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

    /** The innermost tree that holds all that the error is about. */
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
