package gradehound.compiler;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;

/** Puts a step into every method, lambda and loop, and stubs what would end the JVM. No line moves. */
final class Counting extends TreeScanner<Void, Void> {
    private static final String CALL = "gradehound.Steps.call();";
    private static final Set<String> EXITS =
            Set.of("System.exit", "java.lang.System.exit", "Runtime.getRuntime().exit", "Runtime.getRuntime().halt");

    private record Edit(int start, int end, String text) {}

    private final List<Edit> edits = new ArrayList<>();
    private final Parsed file;
    private final IntPredicate isVoidLambda;

    private Counting(Parsed file, IntPredicate isVoidLambda) {
        this.file = file;
        this.isVoidLambda = isVoidLambda;
    }

    /** The predicate takes a lambda's offset. It is asked only where the syntax leaves that open. */
    static Source counted(Parsed file, IntPredicate isVoidLambda) {
        Counting counting = new Counting(file, isVoidLambda);
        counting.scan(file.unit, null);
        counting.edits.sort(Comparator.comparingInt(Edit::start));
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (Edit edit : counting.edits) {
            text.append(file.source.text, done, edit.start()).append(edit.text());
            done = edit.end();
        }
        return file.source.with(text.append(file.source.text.substring(done)).toString());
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
        insert(file.start(body), "{gradehound.Steps.turn(" + file.line(loop) + ");");
        insert(file.end(body), "}");
    }

    private void countEntries(BlockTree body) {
        Tree first = body.getStatements().isEmpty() ? null : body.getStatements().get(0);
        boolean mustStayFirst = first instanceof ExpressionStatementTree statement
                && statement.getExpression() instanceof MethodInvocationTree call
                && call.getMethodSelect().toString().matches("this|(?s:.*\\.)?super");
        insert(mustStayFirst ? file.end(first) : file.start(body) + 1, CALL);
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
        insert(file.start(body), "{" + CALL + (isVoid ? "" : "return "));
        insert(file.end(body), ";}");
    }

    private void insert(int offset, String text) {
        edits.add(new Edit(offset, offset, text));
    }

    private Void replace(Tree tree, String text) {
        String lineEnds = file.source.text.substring(file.start(tree), file.end(tree)).replaceAll("[^\n]", "");
        edits.add(new Edit(file.start(tree), file.end(tree), text + lineEnds));
        return null;
    }
}
