package gradehound.compiler;

import static gradehound.compiler.Parsed.lastName;

import com.sun.source.tree.*;
import javax.lang.model.element.Modifier;

/** Wraps each result of an equals method in Equality.observe. */
final class EqualsMethods extends Rewriter {
    @Override
    public Void visitReturn(ReturnTree result, Void nothing) {
        for (Tree around : getCurrentPath()) {
            if (around instanceof MethodTree method && isEquals(method) && result.getExpression() != null) {
                String arguments = "this," + method.getParameters().get(0).getName() + "," + file.line(method.getReturnType());
                edits.wrap(result.getExpression(), " gradehound.Equality.observe(" + arguments + ",", ")");
            }
            if (around instanceof MethodTree || around instanceof LambdaExpressionTree || around instanceof ClassTree) break;
        }
        return super.visitReturn(result, nothing);
    }

    private static boolean isEquals(MethodTree method) {
        return method.getName().contentEquals("equals") && String.valueOf(method.getReturnType()).equals("boolean")
                && method.getParameters().size() == 1 && lastName(method.getParameters().get(0).getType()).equals("Object")
                && !method.getModifiers().getFlags().contains(Modifier.STATIC);
    }
}
