package gradehound.compiler;

import com.sun.source.tree.*;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.*;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Finds the other names that would compile in a name's place. A scan must declare each variable as it meets it. */
final class Scope {
    private final Trees trees;
    private final List<Element> locals = new ArrayList<>();
    private final Map<Element, Tree> functions = new HashMap<>();
    private final Set<Element> declaredSoFar = new HashSet<>();
    /** Declared with no value, so they may have none yet. */
    private final Set<Element> blank = new HashSet<>();
    /** Those that the enclosing statements have read so far, and that therefore have a value. */
    private final List<Element> read = new ArrayList<>();

    Scope(Trees trees) {
        this.trees = trees;
    }

    void declare(TreePath path) {
        Element variable = trees.getElement(path);
        if (variable == null) return;
        declaredSoFar.add(variable);
        if (variable.getKind().isField()) return;
        locals.add(variable);
        functions.put(variable, functionAround(path));
        boolean isGiven = ((VariableTree) path.getLeaf()).getInitializer() != null
                || path.getParentPath().getLeaf().getKind() == Tree.Kind.ENHANCED_FOR_LOOP;
        if (variable.getKind() == ElementKind.LOCAL_VARIABLE && !isGiven) blank.add(variable);
    }

    void noteRead(Element variable) {
        if (blank.contains(variable)) read.add(variable);
    }

    /** Forgets the variables that {@code scan} declares and reads. */
    void within(Runnable scan) {
        int declared = locals.size();
        int reads = read.size();
        scan.run();
        locals.subList(declared, locals.size()).clear();
        read.subList(reads, read.size()).clear();
    }

    private boolean mayBeBlank(Element variable) {
        return blank.contains(variable) && !read.contains(variable);
    }

    boolean needsAValue(Element variable) {
        return mayBeBlank(variable) || (variable != null && variable.getModifiers().contains(Modifier.FINAL));
    }

    List<String> otherNames(TreePath path, Element element) {
        if (element instanceof ExecutableElement method) return methodsLike(method);
        boolean isBare = path.getLeaf() instanceof IdentifierTree;
        Set<String> names = new LinkedHashSet<>();
        for (Element other : isBare ? inScope(path, element) : siblingsOf(element)) {
            if (other == element || !isSameType(other, element) || !canBeUsed(other, path)) continue;
            String name = other.getSimpleName().toString();
            boolean isHidden = isBare && other.getKind().isField() && locals.stream().anyMatch(local -> local.getSimpleName().contentEquals(name));
            if (!isHidden) names.add(name);
            else names.add((isStatic(other) ? other.getEnclosingElement().getSimpleName() : "this") + "." + name);
        }
        return List.copyOf(names);
    }

    /** The variables of this type that can be used at `path`. */
    List<String> ofType(TreePath path, String type) {
        return inScope(path, null).stream().filter(one -> one.asType().toString().equals(type) && canBeUsed(one, path))
                .map(one -> one.getSimpleName().toString()).distinct().toList();
    }

    private List<Element> inScope(TreePath path, Element element) {
        List<Element> all = new ArrayList<>();
        for (int i = locals.size() - 1; i >= 0; i--) all.add(locals.get(i));
        Element member = memberAround(path);
        boolean isStatic = member == null || isStatic(member);
        for (Element type = member == null ? null : member.getEnclosingElement(); type instanceof TypeElement; type = type.getEnclosingElement()) {
            for (Element field : fieldsOf(type)) if (!isStatic || isStatic(field)) all.add(field);
            isStatic |= isStatic(type);
        }
        // An inherited one.
        if (element != null && element.getKind().isField()) all.addAll(siblingsOf(element));
        return all;
    }

    private static List<Element> siblingsOf(Element field) {
        return fieldsOf(field.getEnclosingElement()).stream().filter(other -> fitsLike(other, field)).toList();
    }

    private static List<Element> fieldsOf(Element type) {
        return List.copyOf(ElementFilter.fieldsIn(type.getEnclosedElements()));
    }

    private boolean canBeUsed(Element variable, TreePath path) {
        if (mayBeBlank(variable) || (SyntaxTrees.isAssigned(path) && needsAValue(variable))) return false;
        // A lambda can use a variable from outside it only if that never changes.
        if (!variable.getKind().isField()) return functions.get(variable) == functionAround(path);
        Element member = memberAround(path);
        if (member == null || member.getEnclosingElement() != variable.getEnclosingElement()) return true;
        boolean isUnset = needsAValue(variable) && !isStatic(variable);
        if (member.getKind().isField()) return declaredSoFar.contains(variable) && !isUnset;
        return member.getKind() != ElementKind.CONSTRUCTOR || !isUnset;
    }

    private static Tree functionAround(TreePath path) {
        for (Tree around : path) if (around instanceof LambdaExpressionTree || around instanceof MethodTree) return around;
        return null;
    }

    private Element memberAround(TreePath start) {
        for (TreePath path = start; path.getParentPath() != null; path = path.getParentPath()) {
            if (path.getParentPath().getLeaf() instanceof ClassTree) return trees.getElement(path);
        }
        return null;
    }

    private static List<String> methodsLike(ExecutableElement method) {
        return ElementFilter.methodsIn(method.getEnclosingElement().getEnclosedElements()).stream()
                .filter(other -> other != method && fitsLike(other, method) && isSameType(other, method))
                .filter(other -> other.getThrownTypes().isEmpty() || !method.getThrownTypes().isEmpty())
                .map(other -> other.getSimpleName().toString()).distinct().toList();
    }

    /** Whether `one` is accessible wherever `other` is. */
    private static boolean fitsLike(Element one, Element other) {
        boolean isAsOpen = one.getModifiers().contains(Modifier.PRIVATE)
                ? other.getModifiers().contains(Modifier.PRIVATE)
                : one.getModifiers().contains(Modifier.PUBLIC) || !other.getModifiers().contains(Modifier.PUBLIC);
        return isAsOpen && isStatic(one) == isStatic(other);
    }

    private static boolean isSameType(Element one, Element other) {
        return one.asType().toString().equals(other.asType().toString());
    }

    private static boolean isStatic(Element element) {
        return element.getModifiers().contains(Modifier.STATIC);
    }
}
