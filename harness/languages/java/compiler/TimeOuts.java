package gradehound.compiler;

import static gradehound.compiler.Parsed.lastName;

import com.sun.source.tree.*;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.Map;

/** Makes the harness enforce a test's time-outs. JUnit's use the wall clock, so a busy machine fails right work. */
final class TimeOuts extends Rewriter {
    private static final String RUN = "gradehound.TestRun.";
    private static final String UNIT = "java.util.concurrent.TimeUnit.";
    private static final Map<String, String> RULES = Map.of("millis", "MILLISECONDS", "seconds", "SECONDS");

    @Override
    public Void visitMethod(MethodTree method, Void nothing) {
        for (AnnotationTree annotation : method.getModifiers().getAnnotations()) {
            if (!lastName(annotation.getAnnotationType()).equals("Test") || method.getBody() == null) continue;
            for (ExpressionTree argument : annotation.getArguments()) {
                if (!(argument instanceof AssignmentTree setting) || !lastName(setting.getVariable()).equals("timeout")) continue;
                edits.replace(setting.getExpression(), "0");
                edits.insert(file.start(method.getBody()) + 1, RUN + "limit(" + setting.getExpression() + ");");
            }
        }
        return super.visitMethod(method, nothing);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void nothing) {
        String name = lastName(call.getMethodSelect());
        List<? extends ExpressionTree> args = call.getArguments();
        if (name.matches("assertTimeout(Preemptively)?") && args.size() > 1) {
            edits.wrap(args.get(0), RUN + "limitCall(", ")");
            endLimitAfter(getCurrentPath());
        } else if (hasRules() && call.getMethodSelect() instanceof MemberSelectTree select) {
            if (RULES.containsKey(name) && lastName(select.getExpression()).equals("Timeout")) limitEach(args, UNIT + RULES.get(name));
            if (name.equals("withTimeout") && args.size() == 2) limitEach(args, args.get(1).toString());
        }
        return super.visitMethodInvocation(call, nothing);
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Void nothing) {
        List<? extends ExpressionTree> args = tree.getArguments();
        if (hasRules() && lastName(tree.getIdentifier()).equals("Timeout")) {
            if (args.size() == 2) limitEach(args, args.get(1).toString());
            if (args.size() == 1) edits.wrap(args.get(0), "(int) " + RUN + "limitEach(", "," + UNIT + "MILLISECONDS)");
        }
        return super.visitNewClass(tree, nothing);
    }

    private boolean hasRules() {
        return file.source.text.contains("org.junit.rules");
    }

    private void limitEach(List<? extends ExpressionTree> args, String unit) {
        if (!args.isEmpty()) edits.wrap(args.get(0), RUN + "limitEach(", "," + unit + ")");
    }

    private void endLimitAfter(TreePath call) {
        TreePath statement = call;
        while (statement.getParentPath() != null && !(statement.getParentPath().getLeaf() instanceof BlockTree)) {
            statement = statement.getParentPath();
        }
        Tree tree = statement.getLeaf();
        if (tree instanceof ExpressionStatementTree || tree instanceof VariableTree) edits.insert(file.end(tree), RUN + "endLimit();");
    }
}
