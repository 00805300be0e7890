package gradehound.compiler;

import static gradehound.compiler.Parsed.lastName;

import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Wraps each class that the code inspects by reflection in ReflectionGuard.check. Matches by method name only. */
final class Reflection extends Rewriter {
    static final Set<String> OPENERS = Set.of("getField", "getFields", "getMethod", "getMethods", "getConstructor",
            "getConstructors", "getDeclaredField", "getDeclaredFields", "getDeclaredMethod", "getDeclaredMethods",
            "getDeclaredConstructor", "getDeclaredConstructors");

    /** Whether a name before a dot is a type, which cannot be wrapped as an argument. */
    private final Predicate<String> isType;

    Reflection(List<Parsed> files, Set<String> ownTypes) {
        isType = name -> (ownTypes.contains(name) || name.matches("\\p{Lu}.*"))
                && files.stream().noneMatch(file -> file.variables.contains(name));
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void nothing) {
        String name = lastName(call.getMethodSelect());
        if (OPENERS.contains(name) && call.getMethodSelect() instanceof MemberSelectTree select) {
            String receiver = lastName(select.getExpression());
            if (!receiver.equals("super") && !isType.test(receiver)) edits.wrap(select.getExpression(), "gradehound.ReflectionGuard.check(", ")");
        }
        return super.visitMethodInvocation(call, nothing);
    }
}
