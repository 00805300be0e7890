package gradehound.compiler;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.type.DeclaredType;

/** What a statement may have been meant to be: gone, followed by a jump, kept from null, or with its result kept. */
final class Jumps {
    private final Parsed file;
    private final Trees trees;

    Jumps(Parsed file, Trees trees) {
        this.file = file;
        this.trees = trees;
    }

    List<String> rivalsOf(TreePath path) {
        Tree tree = path.getLeaf();
        String text = file.textOf(tree);
        List<String> rivals = new ArrayList<>();
        if (text.matches("(break|continue|return)\\s*;")) {
            rivals.add("");
            rivals.addAll(jumpsAt(path));
        }
        if (tree instanceof ExpressionStatementTree statement) {
            rivals.add("");
            if (endsABranch(path)) for (String jump : jumpsAt(path)) rivals.add(text + " " + jump);
            if (statement.getExpression() instanceof MethodInvocationTree call) rivals.addAll(keeping(path, call));
        }
        if (tree instanceof IfTree choice && choice.getElseStatement() instanceof IfTree next && !endsInElse(next)) {
            rivals.add(file.text(file.start(tree), file.end(choice.getThenStatement())) + " " + file.textOf(next));
        }
        if (tree instanceof ExpressionStatementTree || tree instanceof IfTree) for (String test : baseCases(path)) rivals.add(test + " " + text);
        return rivals;
    }

    /** For the first statement of a method that returns nothing. */
    private List<String> baseCases(TreePath path) {
        if (!(Rivals.functionAround(path) instanceof MethodTree method) || !String.valueOf(method.getReturnType()).equals("void")
                || method.getBody().getStatements().get(0) != path.getLeaf()) {
            return List.of();
        }
        return method.getParameters().stream()
                .filter(parameter -> trees.getTypeMirror(new TreePath(path, parameter)) instanceof DeclaredType)
                .map(parameter -> "if (" + parameter.getName() + " == null) return;").toList();
    }

    private List<String> keeping(TreePath path, MethodInvocationTree call) {
        String type = typeOf(path, call);
        List<String> rivals = new ArrayList<>();
        if (Rivals.functionAround(path) instanceof MethodTree method && method.getReturnType() != null
                && !type.equals("void") && typeOf(path, method.getReturnType()).equals(type)) {
            rivals.add("return " + file.textOf(path.getLeaf()));
        }
        for (Tree argument : call.getArguments()) {
            if (Parsed.dotted(argument) == null) continue;
            if (typeOf(path, argument).equals(type)) rivals.add(file.textOf(argument) + " = " + file.textOf(path.getLeaf()));
            if (argument instanceof MemberSelectTree && trees.getTypeMirror(new TreePath(path, argument)) instanceof DeclaredType) {
                rivals.add("if (" + file.textOf(argument) + " != null) " + file.textOf(path.getLeaf()));
            }
        }
        return rivals;
    }

    private String typeOf(TreePath parent, Tree tree) {
        return String.valueOf(trees.getTypeMirror(new TreePath(parent, tree)));
    }

    private static boolean endsInElse(IfTree choice) {
        return choice.getElseStatement() instanceof IfTree next ? endsInElse(next) : choice.getElseStatement() != null;
    }

    private static boolean endsABranch(TreePath path) {
        Tree parent = path.getParentPath().getLeaf();
        List<? extends Tree> list = parent instanceof BlockTree block ? block.getStatements()
                : parent instanceof CaseTree label ? label.getStatements() : null;
        if (list == null || list.get(list.size() - 1) != path.getLeaf()) return parent instanceof IfTree;
        return parent instanceof CaseTree || endsABranch(path.getParentPath());
    }

    private List<String> jumpsAt(TreePath path) {
        List<String> jumps = new ArrayList<>();
        boolean isInnermost = true;
        for (Tree around : path) {
            String kind = around.getKind().name();
            if (kind.matches("LAMBDA_EXPRESSION|SWITCH_EXPRESSION|CLASS")) break;
            if (around instanceof MethodTree method && String.valueOf(method.getReturnType()).equals("void")) jumps.add("return;");
            if (kind.endsWith("LOOP") && !jumps.contains("continue;")) jumps.add("continue;");
            if (!kind.matches(".*LOOP|SWITCH") || !isInnermost) continue;
            // The compiler lets a method end in a loop that has no way out.
            if (!isEndless(around)) jumps.add("break;");
            isInnermost = false;
        }
        return jumps;
    }

    private static boolean isEndless(Tree loop) {
        Tree test = testOf(loop);
        return (loop instanceof ForLoopTree && test == null) || String.valueOf(test).matches("\\(?true\\)?");
    }

    private static Tree testOf(Tree tree) {
        if (tree instanceof WhileLoopTree loop) return loop.getCondition();
        if (tree instanceof DoWhileLoopTree loop) return loop.getCondition();
        return tree instanceof ForLoopTree loop ? loop.getCondition() : null;
    }

    static boolean isTestOfALoop(TreePath path) {
        TreePath parent = path.getParentPath();
        return parent.getLeaf() instanceof ParenthesizedTree ? isTestOfALoop(parent) : testOf(parent.getLeaf()) == path.getLeaf();
    }
}
