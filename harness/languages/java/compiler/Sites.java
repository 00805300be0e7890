package gradehound.compiler;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** Lists the Sites of languages/sites.ts. It knows the types, so nearly every change there compiles. */
final class Sites extends TreePathScanner<Void, Void> {
    private static final Set<String> NUMBERS = Set.of("int", "long", "double", "float", "java.lang.Integer", "java.lang.Long", "java.lang.Double");
    private static final Pattern SCOPES = Pattern.compile("BLOCK|METHOD|.*FOR_LOOP|LAMBDA_EXPRESSION|CATCH|TRY|CASE|IF|WHILE_LOOP");

    private final List<Object> sites;
    private final Parsed file;
    private final Trees trees;
    private final Rivals rivals;
    private final Hosts hosts;
    private final Jumps jumps;
    /** The text of all the files. */
    private final String work;

    static List<Object> in(List<Source> sources, Map<String, byte[]> library) throws IOException {
        Javac javac = new Javac(sources, library);
        List<Parsed> files = javac.parse();
        javac.task.analyze();
        List<Object> sites = new ArrayList<>();
        String work = String.join("\n", sources.stream().map(source -> source.text).toList());
        for (Parsed file : files) new Sites(sites, file, Trees.instance(javac.task), work).scan(file.unit, null);
        return sites;
    }

    private Sites(List<Object> sites, Parsed file, Trees trees, String work) {
        this.sites = sites;
        this.file = file;
        this.trees = trees;
        this.work = work;
        this.rivals = new Rivals(trees);
        this.jumps = new Jumps(file, trees);
        this.hosts = new Hosts(file, this::givesFirstValue);
    }

    @Override
    public Void scan(Tree tree, Void nothing) {
        if (tree == null || tree instanceof ImportTree || tree instanceof AnnotationTree) return null;
        TreePath path = new TreePath(getCurrentPath(), tree);
        if (mustStayConstant(path)) return null;
        if (file.end(tree) >= 0 && getCurrentPath() != null) look(path);
        if (SCOPES.matcher(tree.getKind().name()).matches()) rivals.inScope(() -> super.scan(tree, null));
        else super.scan(tree, null);
        if (tree instanceof VariableTree) rivals.declare(path);
        return null;
    }

    private boolean mustStayConstant(TreePath path) {
        Tree tree = path.getLeaf();
        Tree parent = getCurrentPath() == null ? null : getCurrentPath().getLeaf();
        if (parent instanceof CaseTree label) return label.getExpressions().contains(tree);
        if (tree instanceof LiteralTree && tree.getKind() == Tree.Kind.BOOLEAN_LITERAL) return Jumps.isTestOfALoop(path);
        return parent instanceof VariableTree variable && variable.getInitializer() == tree
                && trees.getElement(getCurrentPath()) instanceof VariableElement constant && constant.getConstantValue() != null
                && Pattern.compile("\\bcase\\b[\\w., ]*\\b" + Pattern.quote(variable.getName().toString()) + "\\b").matcher(work).find();
    }

    private boolean givesFirstValue(TreePath path) {
        return Boolean.TRUE.equals(new TreePathScanner<Boolean, Void>() {
            @Override
            public Boolean visitAssignment(AssignmentTree tree, Void nothing) {
                return rivals.needsAValue(trees.getElement(new TreePath(getCurrentPath(), tree.getVariable())));
            }

            @Override
            public Boolean reduce(Boolean one, Boolean other) {
                return Boolean.TRUE.equals(one) || Boolean.TRUE.equals(other);
            }
        }.scan(path, null));
    }

    private void look(TreePath path) {
        Tree tree = path.getLeaf();
        if (tree instanceof IdentifierTree || tree instanceof MemberSelectTree || tree instanceof MemberReferenceTree) name(path);
        if (tree instanceof LiteralTree) literal(path);
        if (tree instanceof BinaryTree binary) binary(path, binary);
        if (tree instanceof UnaryTree unary) unary(path, unary);
        if (tree instanceof CompoundAssignmentTree sum) assignment(path, sum.getVariable(), sum.getExpression());
        if (tree instanceof AssignmentTree plain) assignment(path, plain.getVariable(), plain.getExpression());
        if (tree instanceof MethodInvocationTree call) arguments(path, Parsed.lastName(call.getMethodSelect()), call.getArguments());
        if (tree instanceof NewClassTree call) arguments(path, file.textOf(call.getIdentifier()), call.getArguments());
        if (tree instanceof ArrayAccessTree cell && cell.getExpression() instanceof ArrayAccessTree row) pairs(path, List.of(row.getIndex(), cell.getIndex()));
        if (tree instanceof IfTree choice) condition(path, choice.getCondition());
        if (tree instanceof WhileLoopTree loop) condition(path, loop.getCondition());
        if (tree instanceof ConditionalExpressionTree choice) condition(path, choice.getCondition());
        if (tree instanceof StatementTree) rewrite(path, "rewrite", jumps.rivalsOf(path));
        if (typeOf(path).matches("int|long") && isAmount(path)) add(path, "amount", tree, Map.of("rivals", rivals.ofType(path, typeOf(path))));
    }

    private void name(TreePath path) {
        Tree tree = path.getLeaf();
        Element element = trees.getElement(path);
        String name = tree instanceof MemberReferenceTree reference ? reference.getName().toString() : Parsed.lastName(tree);
        if (element == null || name.matches("this|super|class")) return;
        if (name.equals("length") && tree instanceof MemberSelectTree select) rewrite(path, "rewrite", otherLength(path, select.getExpression()));
        boolean isMethod = element.getKind() == ElementKind.METHOD;
        if (!(element instanceof VariableElement || isMethod) || element.getKind() == ElementKind.RESOURCE_VARIABLE) return;
        String kind = isMethod && element.getEnclosingElement().toString().startsWith("java") ? "library" : "name";
        List<String> others = rivals.of(path, element);
        if (!others.isEmpty()) add(path, kind, file.end(tree) - name.length(), file.end(tree), Map.of("rivals", others));
    }

    /** A grid's rows for its columns. */
    private List<String> otherLength(TreePath path, Tree array) {
        if (typeOf(path, array).endsWith("[][]")) return List.of(file.textOf(array) + "[0].length");
        return array instanceof ArrayAccessTree row ? List.of(file.textOf(row.getExpression()) + ".length") : List.of();
    }

    private void literal(TreePath path) {
        Tree tree = path.getLeaf();
        switch (tree.getKind()) {
            case BOOLEAN_LITERAL -> rewrite(path, "rewrite", List.of(file.textOf(tree).equals("true") ? "false" : "true"));
            case CHAR_LITERAL -> add(path, "text", tree, Map.of());
            case STRING_LITERAL -> {
                add(path, "text", tree, Map.of());
                add(path, "wording", file.start(tree) + 1, file.end(tree) - 1, Map.of());
            }
            case NULL_LITERAL -> {}
            default -> {
                add(path, "number", tree, Map.of());
                rewrite(path, "rare", rivals.ofType(path, typeOf(path)));
            }
        }
    }

    private void binary(TreePath path, BinaryTree tree) {
        Tree left = tree.getLeftOperand();
        Tree right = tree.getRightOperand();
        String a = file.textOf(left);
        String b = file.textOf(right);
        String type = typeOf(path, left);
        boolean isOnNumbers = NUMBERS.contains(type) && NUMBERS.contains(typeOf(path, right));
        String kind = tree.getKind().name();
        if (kind.startsWith("CONDITIONAL")) {
            TreePath chain = path;
            while (chain.getParentPath().getLeaf().getKind().name().matches("CONDITIONAL_(AND|OR)")) chain = chain.getParentPath();
            operator(chain, "operator", left, right);
            condition(path, left);
            condition(path, right);
        } else if (isOnNumbers || kind.endsWith("EQUAL_TO")) {
            operator(path, isOnNumbers ? "operator" : "equality", left, right);
        }
        if (typeOf(path).equals(type) && !kind.endsWith("EQUAL_TO")) rewrite(path, right instanceof LiteralTree ? "rewrite" : "rare", List.of(a));
        if (typeOf(path).equals(typeOf(path, right)) && !kind.endsWith("EQUAL_TO")) rewrite(path, "rare", List.of(b));
        if (kind.equals("DIVIDE") && typeOf(path).equals("int") && isTakenAsDouble(path)) rewrite(path, "rewrite", List.of("(double) " + file.textOf(tree)));
        if (kind.matches("MINUS|DIVIDE|REMAINDER")) pairs(path, List.of(left, right));
        if (isOnNumbers && kind.matches("PLUS|MINUS") && right instanceof BinaryTree product) {
            int cut = file.end(product.getLeftOperand());
            rewrite(path, "rewrite", List.of("(" + file.text(file.start(tree), cut) + ")" + file.text(cut, file.end(tree))));
        }
        if (kind.endsWith("EQUAL_TO") && type.matches(".*[.\\]].*") && !b.equals("null")) {
            rewrite(path, "rewrite", List.of((kind.startsWith("NOT") ? "!" : "") + "java.util.Objects.deepEquals(" + a + ", " + b + ")"));
        }
    }

    /** Elsewhere, a choice between a fraction and a whole number would change what the code does as it stands. */
    private boolean isTakenAsDouble(TreePath path) {
        TreePath taker = path.getParentPath();
        if (taker.getLeaf() instanceof ConditionalExpressionTree || taker.getLeaf() instanceof ParenthesizedTree) return isTakenAsDouble(taker);
        if (!(taker.getLeaf() instanceof ReturnTree)) return taker.getLeaf().getKind().name().matches("VARIABLE|ASSIGNMENT") && typeOf(taker).equals("double");
        return Rivals.functionAround(path) instanceof MethodTree method && String.valueOf(method.getReturnType()).equals("double");
    }

    private void unary(TreePath path, UnaryTree tree) {
        String operand = file.textOf(tree.getExpression());
        if (!tree.getKind().name().endsWith("CREMENT")) {
            rewrite(path, "rewrite", List.of(operand));
            return;
        }
        boolean adds = tree.getKind().name().endsWith("INCREMENT");
        int at = tree.getKind().name().startsWith("PREFIX") ? file.start(tree) : file.end(tree) - 2;
        add(path, "operator", at, at + 2, Map.of());
        if (!(path.getParentPath().getLeaf() instanceof ExpressionStatementTree)) {
            rewrite(path, "rewrite", List.of(operand + (adds ? " + 1" : " - 1"), (adds ? "++" : "--") + operand));
        }
    }

    private void assignment(TreePath path, Tree target, Tree value) {
        if (typeOf(path, target).matches("int|long|double|float")) operator(path, "operator", target, value);
        if (typeOf(path, target).equals("boolean") && path.getLeaf() instanceof AssignmentTree && !(value instanceof LiteralTree)) {
            rewrite(path, "rewrite", List.of(" &= ", " |= ").stream().map(sign -> file.textOf(target) + sign + file.textOf(value)).toList());
        }
    }

    private void operator(TreePath host, String kind, Tree left, Tree right) {
        String between = file.text(file.end(left), file.start(right));
        int start = file.end(left) + between.indexOf(between.strip());
        add(host, kind, start, start + between.strip().length(), Map.of());
    }

    private void condition(TreePath parent, Tree test) {
        TreePath path = new TreePath(parent, test);
        if (test instanceof ParenthesizedTree inner) condition(path, inner.getExpression());
        else if (!(test instanceof LiteralTree)) add(path, "condition", test, Map.of());
    }

    private void arguments(TreePath call, String name, List<? extends Tree> arguments) {
        pairs(call, arguments);
        for (Tree argument : arguments) {
            TreePath path = new TreePath(call, argument);
            add(path, "argument", argument, Map.of("slot", name + " " + arguments.indexOf(argument) + " " + typeOf(path)));
        }
    }

    private void pairs(TreePath path, List<? extends Tree> things) {
        for (int i = 0; i < things.size(); i++) {
            for (Tree second : things.subList(i + 1, things.size())) {
                Tree first = things.get(i);
                if (!typeOf(path, first).equals(typeOf(path, second))) continue;
                add(path, "pair", file.start(first), file.end(second), Map.of("first", spanOf(first), "second", spanOf(second)));
            }
        }
    }

    /** A whole value that is passed, stored, returned, compared or printed, or a factor. A part of a sum would be the same. */
    private boolean isAmount(TreePath path) {
        Tree tree = path.getLeaf();
        Tree parent = path.getParentPath().getLeaf();
        if (!tree.getKind().name().matches("IDENTIFIER|MEMBER_SELECT|ARRAY_ACCESS|METHOD_INVOCATION|PLUS|MINUS|MULTIPLY|DIVIDE|REMAINDER")) return false;
        if (parent instanceof BinaryTree binary) {
            String operation = parent.getKind().name();
            if (operation.matches(".*(THAN|EQUAL).*")) return binary.getRightOperand() == tree;
            return !operation.matches("PLUS|MINUS") || !NUMBERS.contains(typeOf(path.getParentPath()));
        }
        if (parent instanceof MethodInvocationTree call) return call.getMethodSelect() != tree;
        if (parent instanceof VariableTree variable) return variable.getInitializer() == tree;
        return !Hosts.isAssigned(path) && (parent instanceof ReturnTree || parent.getKind().name().matches(".*ASSIGNMENT|ARRAY_ACCESS|NEW_.*"));
    }

    private String typeOf(TreePath parent, Tree tree) {
        return typeOf(new TreePath(parent, tree));
    }

    private String typeOf(TreePath path) {
        TypeMirror type = trees.getTypeMirror(path);
        return type == null ? "" : type.toString();
    }

    private Map<String, Integer> spanOf(Tree tree) {
        return Map.of("start", file.start(tree), "end", file.end(tree));
    }

    private void rewrite(TreePath path, String kind, List<String> texts) {
        if (!texts.isEmpty()) add(path, kind, path.getLeaf(), Map.of("rivals", texts));
    }

    private void add(TreePath path, String kind, Tree tree, Map<String, Object> detail) {
        add(path, kind, file.start(tree), file.end(tree), detail);
    }

    private void add(TreePath path, String kind, int start, int end, Map<String, Object> detail) {
        Map<String, Object> host = hosts.around(path);
        // A statement in a for loop's head can only change within.
        if (host == null || (host.containsKey("wrapper") && path.getLeaf() instanceof StatementTree)) return;
        Tree function = Rivals.functionAround(path);
        Map<String, Object> site = new HashMap<>(detail);
        site.putAll(Map.of("file", file.source.path, "kind", kind, "start", start, "end", end, "host", host));
        site.put("scope", function == null ? 0 : file.start(function));
        sites.add(site);
    }
}
