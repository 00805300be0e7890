package gradehound.compiler;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** Gathers the Outline of assignment/plugin/types.ts, less its comments, from a syntax tree. It scans with the enclosing type. */
final class Outline extends TreeScanner<Void, String> {
    private final Parsed file;
    private final List<Object> types = new ArrayList<>();
    private final List<String> kinds = new ArrayList<>();
    private final List<Integer> lines = new ArrayList<>();

    private Outline(Parsed file) {
        this.file = file;
    }

    static Map<String, Object> of(Parsed file) {
        Outline outline = new Outline(file);
        outline.scan(file.unit.getTypeDecls(), null);
        Map<String, Object> tokens = Map.of("kinds", outline.kinds, "lines", outline.lines);
        return Map.of("file", file.source.path, "types", outline.types, "tokens", tokens);
    }

    @Override
    public Void scan(Tree tree, String outer) {
        if (tree == null || tree instanceof ModifiersTree || tree instanceof ImportTree || tree instanceof PackageTree) return null;
        if (file.start(tree) >= 0 && tree.getKind() != null) {
            kinds.add(tree.getKind().name());
            lines.add(file.line(tree));
        }
        return super.scan(tree, outer);
    }

    @Override
    public Void visitClass(ClassTree tree, String outer) {
        String name = tree.getSimpleName().toString();
        if (name.isEmpty()) return super.visitClass(tree, outer);
        List<Object> fields = new ArrayList<>();
        List<String> returned = returnedIn(tree);
        for (Tree member : tree.getMembers()) {
            if (!(member instanceof VariableTree field)) continue;
            boolean isStatic = field.getModifiers().getFlags().contains(Modifier.STATIC);
            fields.add(Map.of("name", field.getName().toString(), "line", file.line(field), "isStatic", isStatic,
                    "mentions", mentions(field.getType()), "isReturned", returned.contains(field.getName().toString())));
        }
        Map<String, Object> type = new HashMap<>(Map.of("name", name, "line", file.line(tree), "fields", fields));
        type.put("typeParameters", tree.getTypeParameters().stream().map(p -> p.getName().toString()).toList());
        if (outer != null) type.put("outer", outer);
        mentions(tree.getExtendsClause()).stream().findFirst().ifPresent(parent -> type.put("superclass", parent));
        types.add(type);
        return super.visitClass(tree, name);
    }

    private static List<String> returnedIn(ClassTree type) {
        List<String> names = new ArrayList<>();
        new TreeScanner<Boolean, Void>() {
            @Override
            public Boolean visitReturn(ReturnTree tree, Void nothing) {
                return names.addAll(mentions(tree.getExpression()));
            }
        }.scan(type, null);
        return names;
    }

    private static List<String> mentions(Tree type) {
        List<String> names = new ArrayList<>();
        new TreeScanner<Boolean, Void>() {
            @Override
            public Boolean visitIdentifier(IdentifierTree tree, Void nothing) {
                return names.add(tree.getName().toString());
            }

            @Override
            public Boolean visitMemberSelect(MemberSelectTree tree, Void nothing) {
                return names.add(tree.getIdentifier().toString());
            }
        }.scan(type, null);
        return names;
    }
}
