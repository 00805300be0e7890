package gradehound.compiler;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/** Finds the least code around a tree that a conditional can stand in for. */
final class Hosts {
    private static final Pattern BINDS_A_NAME = Pattern.compile("instanceof\\s+[\\w.<>?, \\[\\]]+\\s+\\w");

    private final Parsed file;
    private final Predicate<TreePath> givesFirstValue;

    /** The predicate tells code that gives a variable its first value, which the compiler will not do without. */
    Hosts(Parsed file, Predicate<TreePath> givesFirstValue) {
        this.file = file;
        this.givesFirstValue = givesFirstValue;
    }

    /** A Host of languages/sites.ts, or null. */
    Map<String, Object> around(TreePath start) {
        TreePath path = start;
        while (path.getLeaf() instanceof ExpressionTree && !isValue(path)) path = path.getParentPath();
        Tree tree = path.getLeaf();
        boolean isStatement = tree instanceof StatementTree;
        if (isStatement ? !canBeReplaced(path, path == start) : !(tree instanceof ExpressionTree)) return null;
        if (file.end(tree) < 0 || BINDS_A_NAME.matcher(file.textOf(tree)).find() || givesFirstValue.test(path)) return null;

        Map<String, Object> host = new HashMap<>();
        if (path.getParentPath().getLeaf() instanceof ForLoopTree loop && isStatement && loop.getStatement() != tree) {
            if (!(tree instanceof ExpressionStatementTree step)) return null;
            tree = step.getExpression();
            isStatement = false;
            host.put("wrapper", "gradehound.Changes.ignore");
        }
        host.putAll(Map.of("start", file.start(tree), "end", file.end(tree), "isStatement", isStatement));
        host.put("pick", runsAtStart(path) ? "gradehound.Changes.pickAtStart" : "gradehound.Changes.pick");
        return host;
    }

    private boolean canBeReplaced(TreePath statement, boolean isAskedFor) {
        if (!(statement.getLeaf() instanceof ExpressionStatementTree plain)) return isAskedFor;
        boolean mustStayFirst = plain.getExpression() instanceof MethodInvocationTree call
                && Parsed.lastName(call.getMethodSelect()).matches("this|super");
        return !mustStayFirst;
    }

    private static boolean isValue(TreePath path) {
        Tree tree = path.getLeaf();
        Tree parent = path.getParentPath().getLeaf();
        if (isAssigned(path) || parent instanceof ExpressionStatementTree || tree instanceof LambdaExpressionTree) return false;
        if (parent instanceof MethodInvocationTree call && call.getMethodSelect() == tree) return false;
        if (tree instanceof NewArrayTree array && array.getType() == null) return false;
        // Such a lambda may return nothing, and such a variable may be an enum's constant.
        if (parent instanceof LambdaExpressionTree) return !tree.getKind().name().matches("METHOD_INVOCATION|.*ASSIGNMENT|.*CREMENT");
        return !(parent instanceof VariableTree && path.getParentPath().getParentPath().getLeaf().getKind() == Tree.Kind.ENUM);
    }

    static boolean isAssigned(TreePath path) {
        Tree parent = path.getParentPath().getLeaf();
        if (parent instanceof AssignmentTree assignment) return assignment.getVariable() == path.getLeaf();
        if (parent instanceof CompoundAssignmentTree assignment) return assignment.getVariable() == path.getLeaf();
        return parent.getKind().name().endsWith("CREMENT");
    }

    private static boolean runsAtStart(TreePath start) {
        for (TreePath path = start; path.getParentPath() != null; path = path.getParentPath()) {
            Tree tree = path.getLeaf();
            if (!(path.getParentPath().getLeaf() instanceof ClassTree owner)) continue;
            if (tree instanceof VariableTree field) return field.getModifiers().getFlags().contains(Modifier.STATIC) || owner.getKind() == Tree.Kind.INTERFACE;
            if (tree instanceof BlockTree block) return block.isStatic();
            return tree instanceof MethodTree method && method.getReturnType() == null && owner.getKind() == Tree.Kind.ENUM;
        }
        return false;
    }
}
