package gradehound.compiler;

import com.sun.source.tree.*;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.QualifiedNameable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** Hands over the SyntaxTree of languages/syntax-tree.ts, less the code that must stay constant. */
final class SyntaxTrees extends TreePathScanner<Void, Void> {
    private final List<Object> nodes = new ArrayList<>();
    private final Parsed file;
    private final Trees trees;
    private final Scope scope;
    /** The text of all the files. */
    private final String work;
    private int parent = -1;
    /** How many pattern variables and first values have been met. Inside a switch, the compiler would not count on them. */
    private int definitions;

    static List<Object> of(List<Source> sources, Map<String, byte[]> library) throws IOException {
        Javac javac = new Javac(sources, library);
        List<Parsed> files = javac.parse();
        javac.task.analyze();
        String work = String.join("\n", sources.stream().map(source -> source.text).toList());
        List<Object> all = new ArrayList<>();
        for (Parsed file : files) {
            SyntaxTrees scanner = new SyntaxTrees(file, Trees.instance(javac.task), work);
            scanner.scan(file.unit, null);
            all.add(Map.of("file", file.source.path, "nodes", scanner.nodes));
        }
        return all;
    }

    private SyntaxTrees(Parsed file, Trees trees, String work) {
        this.file = file;
        this.trees = trees;
        this.work = work;
        this.scope = new Scope(trees);
    }

    @Override
    public Void scan(Tree tree, Void nothing) {
        if (tree == null || tree instanceof ImportTree || tree instanceof ModifiersTree || tree instanceof AnnotationTree) return null;
        TreePath path = new TreePath(getCurrentPath(), tree);
        if (path.getParentPath() == null || tree instanceof ParenthesizedTree || isLoopStep(path)) return super.scan(tree, null);
        TreePath outer = withBrackets(path);
        if (mustStayConstant(tree, outer)) return null;
        int grandparent = parent;
        int definitionsBefore = definitions;
        Map<String, Object> node = new HashMap<>();
        if (file.end(tree) >= 0) add(node, path, outer);
        boolean isTarget = outer.getParentPath().getLeaf() instanceof AssignmentTree assignment && assignment.getVariable() == outer.getLeaf();
        if (tree instanceof IdentifierTree && !isTarget) scope.noteRead(trees.getElement(path));
        if (tree instanceof VariableTree) {
            super.scan(tree, null);
            scope.declare(path);
        } else if (tree instanceof StatementTree || tree instanceof CatchTree || tree instanceof CaseTree || kindOf(tree).equals("function")) {
            scope.within(() -> super.scan(tree, null));
        } else super.scan(tree, null);
        if (tree instanceof BindingPatternTree || (tree instanceof AssignmentTree first
                && scope.needsAValue(trees.getElement(new TreePath(path, first.getVariable()))))) definitions++;
        if (definitions == definitionsBefore && !isType(path) && isReplaceable(tree, outer)) node.put("isReplaceable", true);
        parent = grandparent;
        return null;
    }

    private void add(Map<String, Object> node, TreePath path, TreePath outer) {
        Tree tree = path.getLeaf();
        node.putAll(Map.of("kind", kindOf(tree), "start", file.start(tree), "end", file.end(tree), "parent", parent));
        String role = roleOf(outer);
        if (role != null) node.put("role", role);
        if (runsOnce(path)) node.put("runsOnce", true);
        if (isEndless(tree)) node.put("mustNotEnd", true);
        String type = tree instanceof MethodTree method ? typeOf(path, method.getReturnType()) : typeOf(path.getParentPath(), tree);
        node.put("type", type);
        if (tree instanceof ExpressionTree && type.matches("int|long|double|float")) node.put("variables", scope.ofType(path, type));
        if (tree instanceof VariableTree variable) node.put("declares", List.of(variable.getName().toString()));
        if (tree instanceof MethodTree method) {
            List<String> parameters = method.getParameters().stream().map(one -> one.getName().toString()).toList();
            node.put("signature", Map.of("name", method.getName().toString(), "parameters", parameters));
        }
        if (tree instanceof MethodTree method && type.equals("void")) {
            node.put("nullable", method.getParameters().stream()
                    .filter(one -> trees.getTypeMirror(new TreePath(path, one)) instanceof DeclaredType)
                    .map(one -> one.getName().toString()).toList());
        }
        String name = tree instanceof MemberReferenceTree reference ? reference.getName().toString() : Parsed.lastName(tree);
        Element element = name.matches("this|super|class|") ? null : trees.getElement(path);
        boolean isMethod = element != null && element.getKind() == ElementKind.METHOD;
        if (isMethod || (element instanceof VariableElement && element.getKind() != ElementKind.RESOURCE_VARIABLE)) {
            node.putAll(Map.of("name", name, "otherNames", scope.otherNames(path, element)));
            node.put("isLibrary", isMethod && element.getEnclosingElement().toString().startsWith("java"));
        }
        boolean refers = tree instanceof IdentifierTree || tree instanceof MemberSelectTree || tree instanceof MemberReferenceTree;
        if (refers || tree instanceof NewClassTree || tree instanceof MethodTree || tree instanceof ClassTree) {
            describe(trees.getElement(path), node);
        }
        parent = nodes.size();
        nodes.add(node);
        if (tree.getKind() == Tree.Kind.STRING_LITERAL) {
            nodes.add(Map.of("kind", "words", "start", file.start(tree) + 1, "end", file.end(tree) - 1, "parent", parent));
        }
    }

    private void describe(Element element, Map<String, Object> node) {
        if (element instanceof TypeElement type) node.put("fullName", type.getQualifiedName().toString());
        boolean isStatic = element != null && element.getKind().isField() && element.getModifiers().contains(Modifier.STATIC);
        if (isStatic && trees.getTree(element) != null) node.put("isGlobal", true);
        else if (isStatic || element instanceof ExecutableElement) {
            node.put("fullName", element.getEnclosingElement() + "." + element.toString().replaceFirst("^<.*?>(?=\\w+\\()", ""));
        }
        if (!(element instanceof TypeElement || element instanceof ExecutableElement) || trees.getTree(element) != null) return;
        Stream<String> above = element instanceof TypeElement ? typesAbove(element).map(Element::toString)
                : typesAbove(element.getEnclosingElement())
                        .filter(type -> type.getEnclosedElements().stream().anyMatch(one -> one.getSimpleName().equals(element.getSimpleName())))
                        .map(type -> type + "." + element.getSimpleName());
        node.put("above", above.distinct().toList());
    }

    /** Without Object. */
    private static Stream<Element> typesAbove(Element element) {
        if (!(element instanceof TypeElement type)) return Stream.empty();
        return Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
                .flatMap(above -> above instanceof DeclaredType declared ? Stream.of(declared.asElement()) : Stream.empty())
                .filter(above -> !above.toString().equals("java.lang.Object"))
                .flatMap(above -> Stream.concat(Stream.of(above), typesAbove(above)));
    }

    private static String kindOf(Tree tree) {
        return switch (tree.getKind()) {
            case BLOCK -> "block";
            case IF -> "if";
            case FOR_LOOP, ENHANCED_FOR_LOOP, WHILE_LOOP, DO_WHILE_LOOP -> "loop";
            case SWITCH -> "switch";
            case CASE -> "case";
            case CATCH -> "statement";
            case BREAK, CONTINUE, RETURN -> tree.toString().strip().matches("\\w+;") ? "jump" : "statement";
            case EXPRESSION_STATEMENT -> "action";
            case METHOD, LAMBDA_EXPRESSION -> "function";
            case INT_LITERAL, LONG_LITERAL, FLOAT_LITERAL, DOUBLE_LITERAL -> "number";
            case STRING_LITERAL, CHAR_LITERAL -> "text";
            case BOOLEAN_LITERAL -> "boolean";
            case NULL_LITERAL -> "null";
            case NEW_ARRAY -> "list";
            case IDENTIFIER -> "name";
            case MEMBER_SELECT -> "member";
            case ARRAY_ACCESS -> "index";
            case METHOD_INVOCATION, NEW_CLASS -> "call";
            case CONDITIONAL_AND, CONDITIONAL_OR -> "logical";
            case EQUAL_TO, NOT_EQUAL_TO -> "equality";
            case LESS_THAN, LESS_THAN_EQUAL, GREATER_THAN, GREATER_THAN_EQUAL -> "comparison";
            case PREFIX_INCREMENT, PREFIX_DECREMENT, POSTFIX_INCREMENT, POSTFIX_DECREMENT -> "step";
            default -> tree instanceof BinaryTree ? "arithmetic"
                    : tree instanceof UnaryTree ? "unary"
                    : tree instanceof AssignmentTree || tree instanceof CompoundAssignmentTree ? "assignment"
                    : tree instanceof VariableTree || tree instanceof ClassTree ? "other"
                    : tree instanceof StatementTree ? "statement" : "expression";
        };
    }

    private static String roleOf(TreePath path) {
        Tree tree = path.getLeaf();
        Tree parent = path.getParentPath().getLeaf();
        if (isLoopStep(path.getParentPath())) return "loop-step";
        if (isAssigned(path)) return "target";
        if (testOf(parent) == tree) return "test";
        if (parent instanceof IfTree choice) return choice.getElseStatement() == tree ? "else" : null;
        if (parent instanceof MethodTree method) return method.getBody() == tree ? "body" : null;
        if (parent instanceof ArrayAccessTree cell) return cell.getIndex() == tree ? "index" : null;
        if (parent instanceof MethodInvocationTree call) return call.getArguments().contains(tree) ? "argument" : "callee";
        if (parent instanceof NewClassTree call) return call.getArguments().contains(tree) ? "argument" : "callee";
        if (parent instanceof NewArrayTree array) return array.getType() == tree ? null : "value";
        if (parent instanceof VariableTree variable) return variable.getInitializer() == tree ? "value" : null;
        return parent instanceof ReturnTree || kindOf(parent).equals("assignment") ? "value" : null;
    }

    /** Or a package. The compiler takes these for expressions too. */
    private boolean isType(TreePath path) {
        return switch (path.getLeaf().getKind()) {
            case PARAMETERIZED_TYPE, ARRAY_TYPE, PRIMITIVE_TYPE, UNION_TYPE -> true;
            case IDENTIFIER, MEMBER_SELECT -> trees.getElement(path) instanceof QualifiedNameable;
            default -> false;
        };
    }

    private static boolean isReplaceable(Tree tree, TreePath outer) {
        Tree parent = outer.getParentPath().getLeaf();
        if (tree instanceof ExpressionStatementTree action && action.getExpression() instanceof MethodInvocationTree call) {
            return !Parsed.lastName(call.getMethodSelect()).matches("this|super");
        }
        if (!(tree instanceof ExpressionTree)) return tree instanceof StatementTree && !kindOf(tree).equals("other");
        if (parent instanceof ExpressionStatementTree) return isLoopStep(outer.getParentPath());
        if (isAssigned(outer) || "callee".equals(roleOf(outer)) || tree instanceof LambdaExpressionTree) return false;
        if (tree instanceof NewArrayTree array && array.getType() == null) return false;
        // Such a lambda may return nothing, and such a variable may be an enum's constant.
        if (parent instanceof LambdaExpressionTree) return !(tree instanceof MethodInvocationTree || kindOf(tree).matches("assignment|step"));
        return !(parent instanceof VariableTree && outer.getParentPath().getParentPath().getLeaf().getKind() == Tree.Kind.ENUM);
    }

    private boolean mustStayConstant(Tree tree, TreePath outer) {
        Tree parent = outer.getParentPath().getLeaf();
        if (parent instanceof CaseTree label) return label.getExpressions().contains(outer.getLeaf());
        if (tree.getKind() == Tree.Kind.BOOLEAN_LITERAL && kindOf(parent).equals("loop")) return true;
        return parent instanceof VariableTree variable && variable.getInitializer() == outer.getLeaf()
                && trees.getElement(outer.getParentPath()) instanceof VariableElement constant && constant.getConstantValue() != null
                && Pattern.compile("\\bcase\\b[\\w., ]*\\b" + Pattern.quote(variable.getName().toString()) + "\\b").matcher(work).find();
    }

    static boolean isAssigned(TreePath path) {
        Tree parent = path.getParentPath().getLeaf();
        if (parent instanceof AssignmentTree assignment) return assignment.getVariable() == path.getLeaf();
        if (parent instanceof CompoundAssignmentTree assignment) return assignment.getVariable() == path.getLeaf();
        return kindOf(parent).equals("step");
    }

    private static boolean runsOnce(TreePath start) {
        for (TreePath path = start; path.getParentPath() != null; path = path.getParentPath()) {
            Tree tree = path.getLeaf();
            if (!(path.getParentPath().getLeaf() instanceof ClassTree owner)) continue;
            if (tree instanceof VariableTree field) return field.getModifiers().getFlags().contains(Modifier.STATIC) || owner.getKind() == Tree.Kind.INTERFACE;
            if (tree instanceof BlockTree block) return block.isStatic();
            return tree instanceof MethodTree method && method.getReturnType() == null && owner.getKind() == Tree.Kind.ENUM;
        }
        return false;
    }

    /** A statement in the head of a for loop. */
    private static boolean isLoopStep(TreePath path) {
        return path.getLeaf() instanceof ExpressionStatementTree
                && path.getParentPath().getLeaf() instanceof ForLoopTree loop && loop.getStatement() != path.getLeaf();
    }

    private static boolean isEndless(Tree tree) {
        if (tree instanceof ForLoopTree loop && loop.getCondition() == null) return true;
        return kindOf(tree).equals("loop") && String.valueOf(testOf(tree)).matches("\\(?true\\)?");
    }

    private static Tree testOf(Tree tree) {
        if (tree instanceof IfTree choice) return choice.getCondition();
        if (tree instanceof ConditionalExpressionTree choice) return choice.getCondition();
        if (tree instanceof WhileLoopTree loop) return loop.getCondition();
        if (tree instanceof DoWhileLoopTree loop) return loop.getCondition();
        return tree instanceof ForLoopTree loop ? loop.getCondition() : null;
    }

    private static TreePath withBrackets(TreePath path) {
        return path.getParentPath().getLeaf() instanceof ParenthesizedTree ? withBrackets(path.getParentPath()) : path;
    }

    private String typeOf(TreePath parent, Tree tree) {
        TypeMirror type = tree == null ? null : trees.getTypeMirror(new TreePath(parent, tree));
        return type == null ? "" : type.toString();
    }
}
