package gradehound.compiler;

import static gradehound.compiler.Parsed.lastName;

import com.sun.source.tree.*;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/** Turns a compile error in the tests into a sentence about what is missing from the student's work. */
final class ErrorExplainer {
    private static final Pattern CLASS_NAME = Pattern.compile("(?<![\\w$])\\p{Lu}[\\w$]*");
    private static final Pattern UNRELATED = Pattern.compile(".* (\\w+)(?:<\\S*>)? (?:cannot be converted|conforms) to (\\p{Lu}.*)");
    /** The first line of an error about {@code <>} only says that it failed. */
    private static final Pattern REASON = Pattern.compile("cannot infer type arguments for .*\\s+reason: (.*)");
    private static final int MOST_FOUND = 12;

    /** {@code arguments} is null where the member is not called. */
    private record Use(TypeElement owner, String name, List<? extends ExpressionTree> arguments, TreePath path) {}

    private final Trees trees;
    private final List<TypeElement> own;

    ErrorExplainer(Trees trees, List<TypeElement> own) {
        this.trees = trees;
        this.own = own;
    }

    MissingRequirement explain(Diagnostic<?> error, TreePath path) {
        boolean isUnknown = error.getCode().matches(".*\\.(cant\\.resolve.*|doesnt\\.exist|import\\.static\\.not\\.found)");
        String whole = withoutPackages(error.getMessage(Locale.ROOT));
        Matcher reason = REASON.matcher(whole);
        String message = reason.find() ? reason.group(1) : whole.lines().findFirst().orElse("");
        Use use = useAt(path);
        if (use == null && isUnknown && !error.getCode().endsWith("args")) {
            Matcher name = CLASS_NAME.matcher(path.getLeaf().toString());
            String all = own.stream().map(type -> type.getQualifiedName().toString()).collect(Collectors.joining(", "));
            if (name.find()) return new MissingRequirement(name.group(), "The test needs the class " + name.group() + ". Found: " + orNone(all) + ".");
        }
        boolean isDirect = use != null;
        if (!isDirect) use = useAround(path);
        if (use == null) return new MissingRequirement("", "The test does not compile against this work: " + message + ".");
        Matcher unrelated = UNRELATED.matcher(message);
        if (use.name.equals("<init>") && unrelated.matches() && use.owner.getSimpleName().contentEquals(unrelated.group(1))) {
            return new MissingRequirement("", unrelated.replaceFirst("The test needs $1, or a class above it, to extend or implement $2."));
        }
        boolean isAbsent = isDirect && (isUnknown || error.getCode().matches(".*\\.(cant\\.apply.*|report\\.access)"));
        String needs = isAbsent ? " needs " + wanted(use) : " needs a change before the test can use " + wanted(use) + " (" + message + ")";
        return new MissingRequirement("", use.owner.getSimpleName() + needs + ". Found: " + found(use) + "." + onReturnType(use));
    }

    private static String onReturnType(Use use) {
        if (!use.name.equals("<init>")) return "";
        return ElementFilter.methodsIn(use.owner.getEnclosedElements()).stream()
                .filter(method -> method.getSimpleName().equals(use.owner.getSimpleName()))
                .map(method -> " A constructor has no return type, so " + signature(method) + " is a method.")
                .findFirst()
                .orElse("");
    }

    private Use useAround(TreePath error) {
        for (TreePath around = error; around != null; around = around.getParentPath()) {
            List<Use> uses = new ArrayList<>();
            new TreePathScanner<Void, Void>() {
                @Override
                public Void scan(Tree tree, Void nothing) {
                    Use use = tree == null ? null : useAt(new TreePath(getCurrentPath(), tree));
                    if (use != null) uses.add(use);
                    return super.scan(tree, nothing);
                }
            }.scan(around, null);
            if (!uses.isEmpty()) return uses.get(0);
            if (around.getLeaf() instanceof StatementTree) break;
        }
        return null;
    }

    private Use useAt(TreePath path) {
        Tree tree = path.getLeaf();
        Tree parent = path.getParentPath() == null ? null : path.getParentPath().getLeaf();
        if (tree instanceof ImportTree imported) return useAt(new TreePath(path, imported.getQualifiedIdentifier()));
        if (tree instanceof MethodInvocationTree call) return useAt(new TreePath(path, call.getMethodSelect()));
        if (tree instanceof NewClassTree made) return use(path, made.getIdentifier(), "<init>", made.getArguments());
        if (tree instanceof MemberReferenceTree reference) return use(path, reference.getQualifierExpression(), reference.getName().toString(), null);
        var arguments = parent instanceof MethodInvocationTree call && call.getMethodSelect() == tree ? call.getArguments() : null;
        if (tree instanceof MemberSelectTree select && !lastName(select).equals("class")) {
            return use(path, select.getExpression(), lastName(select), arguments);
        }
        if (!(tree instanceof IdentifierTree) || arguments == null) return null;
        Element method = trees.getElement(path);
        if (method instanceof ExecutableElement && !own.contains(method.getEnclosingElement())) return null;
        for (ImportTree imported : path.getCompilationUnit().getImports()) {
            if (!imported.isStatic() || !(imported.getQualifiedIdentifier() instanceof MemberSelectTree select)) continue;
            for (TypeElement type : own) {
                boolean mayBring = lastName(select).equals("*") || lastName(select).equals(lastName(tree));
                if (mayBring && type.getQualifiedName().contentEquals(select.getExpression().toString())) return new Use(type, lastName(tree), arguments, path);
            }
        }
        return null;
    }

    private Use use(TreePath path, Tree receiver, String name, List<? extends ExpressionTree> arguments) {
        // Where `new Bag<>()` does not compile, only the bare name has a type.
        Tree bare = receiver instanceof ParameterizedTypeTree generic ? generic.getType() : receiver;
        TypeMirror type = trees.getTypeMirror(new TreePath(path, bare));
        if (type == null || type.getKind() != TypeKind.DECLARED) return null;
        TypeElement owner = (TypeElement) ((DeclaredType) type).asElement();
        Element outermost = owner;
        while (outermost.getEnclosingElement() instanceof TypeElement outer) outermost = outer;
        return own.contains(outermost) ? new Use(owner, name, arguments, path) : null;
    }

    private String wanted(Use use) {
        String name = use.name.equals("<init>") ? "the constructor " + use.owner.getSimpleName() : "the method " + use.name;
        if (use.arguments == null) return use.path.getLeaf() instanceof MemberReferenceTree ? name : use.name;
        return use.arguments.stream()
                .map(argument -> trees.getTypeMirror(new TreePath(use.path, argument)))
                .map(type -> type == null || type.getKind() == TypeKind.ERROR ? "..." : withoutPackages(type.toString()).replace("<nulltype>", "null"))
                .collect(Collectors.joining(", ", name + "(", ")"));
    }

    /** Lists the class's members of that name or, if there are none, its other methods or fields. */
    private static String found(Use use) {
        List<? extends Element> members = use.owner.getEnclosedElements();
        List<? extends Element> shown = members.stream().filter(one -> one.getSimpleName().contentEquals(use.name)).toList();
        boolean isCalled = use.arguments != null || use.path.getLeaf() instanceof MemberReferenceTree;
        if (shown.isEmpty()) {
            shown = members.stream()
                    .filter(one -> isCalled ? one.getKind() == ElementKind.METHOD : !(one instanceof ExecutableElement))
                    .filter(one -> !one.getModifiers().contains(Modifier.PRIVATE))
                    .toList();
        }
        return orNone(shown.stream().limit(MOST_FOUND).map(ErrorExplainer::signature).collect(Collectors.joining(", ")));
    }

    private static String signature(Element member) {
        String modifiers = member.getModifiers().stream()
                .filter(Set.of(Modifier.PRIVATE, Modifier.PROTECTED, Modifier.STATIC)::contains)
                .map(modifier -> modifier + " ")
                .collect(Collectors.joining());
        if (member instanceof ExecutableElement method) {
            String result = method.getKind() == ElementKind.METHOD ? method.getReturnType() + " " : "";
            String thrown = method.getThrownTypes().isEmpty() ? "" : " throws " + method.getThrownTypes();
            return withoutPackages(modifiers + result + method + thrown).replaceAll(",(?! )", ", ");
        }
        boolean isField = member instanceof VariableElement && member.getKind() != ElementKind.ENUM_CONSTANT;
        return (isField ? modifiers + withoutPackages(member.asType() + " ") : "") + member.getSimpleName();
    }

    private static String withoutPackages(String text) {
        return text.replaceAll("\\b(\\p{Ll}\\w*\\.)+(?=\\p{Lu})", "");
    }

    private static String orNone(String list) {
        return list.isEmpty() ? "none" : list;
    }
}
