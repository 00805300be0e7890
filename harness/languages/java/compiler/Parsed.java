package gradehound.compiler;

import com.sun.source.tree.*;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.*;
import javax.lang.model.element.Modifier;

/** A source with its syntax tree, and the names that it declares and uses. */
final class Parsed extends TreeScanner<Void, Void> {
    final Source source;
    final CompilationUnitTree unit;
    final String packageName;
    final List<String> topLevel = new ArrayList<>();
    final List<String> imports = new ArrayList<>();
    final List<MethodTree> methods = new ArrayList<>();
    /** Every name that stands by itself, or before a dot. */
    final Set<String> mentioned;
    /** Names that may be types of another of the student's files. */
    final Set<String> wanted = new TreeSet<>();
    /** The same, written with their package. */
    final Set<String> qualified = new TreeSet<>();
    boolean hasSyntaxError;
    /** It has a static field whose value, or whose object, could change. */
    boolean hasStatics;
    /** The simple names of all its types, nested ones too. */
    final Set<String> types = new HashSet<>();
    final Set<String> variables = new HashSet<>();
    private final Set<String> declared = new HashSet<>();
    private final SourcePositions positions;

    Parsed(Source source, CompilationUnitTree unit, SourcePositions positions) {
        this.source = source;
        this.unit = unit;
        this.positions = positions;
        this.packageName = unit.getPackageName() == null ? "" : unit.getPackageName().toString();
        for (Tree type : unit.getTypeDecls()) {
            if (type instanceof ClassTree named) topLevel.add(named.getSimpleName().toString());
        }
        scan(unit, null);
        mentioned = Set.copyOf(wanted);
        wanted.removeAll(declared);
    }

    int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    String text(int start, int end) {
        return start < 0 || end < start ? "" : source.text.substring(start, end);
    }

    String textOf(Tree tree) {
        return text(start(tree), end(tree));
    }

    int line(Tree tree) {
        return (int) unit.getLineMap().getLineNumber(Math.max(0, start(tree)));
    }

    /** Allows a copy suffix, as in "Tree (1).java". */
    boolean isNamedFor(String type) {
        String name = source.fileName();
        return name.regionMatches(true, 0, type, 0, type.length())
                && !Character.isLetterOrDigit((name + ".").charAt(type.length()));
    }

    String qualify(String type) {
        return packageName.isEmpty() ? type : packageName + "." + type;
    }

    @Override
    public Void visitImport(ImportTree tree, Void nothing) {
        String name = tree.getQualifiedIdentifier().toString();
        if (name.startsWith("java.") || name.startsWith("javax.")) declared.add(name.substring(name.lastIndexOf('.') + 1));
        else imports.add(name);
        return super.visitImport(tree, nothing);
    }

    @Override
    public Void visitClass(ClassTree tree, Void nothing) {
        declared.add(tree.getSimpleName().toString());
        if (!tree.getSimpleName().isEmpty()) types.add(tree.getSimpleName().toString());
        return super.visitClass(tree, nothing);
    }

    @Override
    public Void visitTypeParameter(TypeParameterTree tree, Void nothing) {
        declared.add(tree.getName().toString());
        return super.visitTypeParameter(tree, nothing);
    }

    @Override
    public Void visitMethod(MethodTree tree, Void nothing) {
        methods.add(tree);
        return super.visitMethod(tree, nothing);
    }

    @Override
    public Void visitVariable(VariableTree tree, Void nothing) {
        variables.add(tree.getName().toString());
        Set<Modifier> flags = tree.getModifiers().getFlags();
        boolean isPlain = tree.getType() instanceof PrimitiveTypeTree || lastName(tree.getType()).equals("String");
        hasStatics |= flags.contains(Modifier.STATIC) && !(flags.contains(Modifier.FINAL) && isPlain);
        return super.visitVariable(tree, nothing);
    }

    @Override
    public Void visitIdentifier(IdentifierTree tree, Void nothing) {
        wanted.add(tree.getName().toString());
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree tree, Void nothing) {
        String name = dotted(tree);
        if (name != null) qualified.add(name);
        return super.visitMemberSelect(tree, nothing);
    }

    /** The last name of a dotted one, or "" for any other tree. */
    static String lastName(Tree tree) {
        if (tree instanceof IdentifierTree identifier) return identifier.getName().toString();
        return tree instanceof MemberSelectTree select ? select.getIdentifier().toString() : "";
    }

    /** Null unless the tree is names with dots between. */
    static String dotted(Tree tree) {
        if (tree instanceof IdentifierTree identifier) return identifier.getName().toString();
        if (!(tree instanceof MemberSelectTree select)) return null;
        String owner = dotted(select.getExpression());
        return owner == null ? null : owner + "." + select.getIdentifier();
    }
}
