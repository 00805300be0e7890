package gradehound.compiler;

import static gradehound.compiler.Parsed.lastName;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import javax.lang.model.element.Modifier;

/** Wraps each result of an equals method in Equality.observe. The scanner's argument is the enclosing method. */
final class EqualsMethods extends TreeScanner<Void, MethodTree> {
    private final Parsed file;
    private final Edits edits;

    EqualsMethods(Parsed file, Edits edits) {
        this.file = file;
        this.edits = edits;
    }

    @Override
    public Void scan(Tree tree, MethodTree equals) {
        if (tree instanceof MethodTree method) return super.scan(tree, isEquals(method) ? method : null);
        if (tree instanceof ReturnTree result && equals != null && result.getExpression() != null) {
            String arguments = "this," + equals.getParameters().get(0).getName() + "," + file.line(equals.getReturnType());
            edits.wrap(result.getExpression(), " gradehound.Equality.observe(" + arguments + ",", ")");
        }
        return super.scan(tree, tree instanceof LambdaExpressionTree || tree instanceof ClassTree ? null : equals);
    }

    private static boolean isEquals(MethodTree method) {
        return method.getName().contentEquals("equals") && String.valueOf(method.getReturnType()).equals("boolean")
                && method.getParameters().size() == 1 && lastName(method.getParameters().get(0).getType()).equals("Object")
                && !method.getModifiers().getFlags().contains(Modifier.STATIC);
    }
}
