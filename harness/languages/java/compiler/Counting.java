package gradehound.compiler;

import com.sun.source.tree.*;
import java.util.Set;
import java.util.function.IntPredicate;

/** Inserts a step counter into every method, lambda and loop, and replaces calls that would end the JVM. */
final class Counting extends Rewriter {
    private static final String CALL = "gradehound.Steps.call();";
    private static final Set<String> EXITS =
            Set.of("System.exit", "java.lang.System.exit", "Runtime.getRuntime().exit", "Runtime.getRuntime().halt");

    private final IntPredicate isVoidLambda;

    /** The predicate takes a lambda's offset. It is called only if the syntax alone does not give the answer. */
    Counting(IntPredicate isVoidLambda) {
        this.isVoidLambda = isVoidLambda;
    }

    @Override
    public Void scan(Tree tree, Void nothing) {
        if (tree instanceof ForLoopTree loop) countTurns(loop, loop.getStatement());
        else if (tree instanceof EnhancedForLoopTree loop) countTurns(loop, loop.getStatement());
        else if (tree instanceof WhileLoopTree loop) countTurns(loop, loop.getStatement());
        else if (tree instanceof DoWhileLoopTree loop) countTurns(loop, loop.getStatement());
        else if (tree instanceof MethodTree method && method.getBody() != null) countEntries(method.getBody());
        else if (tree instanceof LambdaExpressionTree lambda) countEntries(lambda);
        return super.scan(tree, nothing);
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree tree, Void nothing) {
        String name = tree.getIdentifier().toString();
        if ((name.equals("exit") || name.equals("halt")) && EXITS.contains(tree.toString())) {
            return replace(tree, "gradehound.Program.exit");
        }
        if (name.equals("in") && tree.toString().matches("(java\\.io\\.)?FileDescriptor\\.in")) {
            return replace(tree, "gradehound.Program.standardInput()");
        }
        return super.visitMemberSelect(tree, nothing);
    }

    private void countTurns(Tree loop, Tree body) {
        edits.wrap(body, "{gradehound.Steps.turn(" + file.line(loop) + ");", "}");
    }

    private void countEntries(BlockTree body) {
        Tree first = body.getStatements().isEmpty() ? null : body.getStatements().get(0);
        boolean mustStayFirst = first instanceof ExpressionStatementTree statement
                && statement.getExpression() instanceof MethodInvocationTree call
                && call.getMethodSelect().toString().matches("this|(?s:.*\\.)?super");
        edits.insert(mustStayFirst ? file.end(first) : file.start(body) + 1, CALL);
    }

    private void countEntries(LambdaExpressionTree lambda) {
        Tree body = lambda.getBody();
        if (body instanceof BlockTree block) {
            countEntries(block);
            return;
        }
        String kind = body.getKind().name();
        boolean mayBeVoid = kind.matches("METHOD_INVOCATION|NEW_CLASS|.*ASSIGNMENT|.*CREMENT");
        boolean isVoid = mayBeVoid && isVoidLambda.test(file.start(lambda));
        edits.wrap(body, "{" + CALL + (isVoid ? "" : "return "), ";}");
    }

    private Void replace(Tree tree, String text) {
        edits.replace(tree, text);
        return null;
    }
}
