package gradehound.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.PackageTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** Gathers the Outline of assignment/plugin/types.ts from a syntax tree. The scanner's argument is the enclosing type. */
final class Outline extends TreeScanner<Void, String> {
    private final Parsed file;
    private final List<Object> types = new ArrayList<>();
    private final List<String> kinds = new ArrayList<>();
    private final List<Integer> lines = new ArrayList<>();
    private final Map<Integer, Integer> literalEnds = new HashMap<>();

    private Outline(Parsed file) {
        this.file = file;
    }

    static Map<String, Object> of(Parsed file) {
        Outline outline = new Outline(file);
        outline.scan(file.unit.getTypeDecls(), null);
        Map<String, Object> tokens = Map.of("kinds", outline.kinds, "lines", outline.lines);
        return Map.of("file", file.source.path, "comments", outline.comments(), "types", outline.types, "tokens", tokens);
    }

    @Override
    public Void scan(Tree tree, String outer) {
        if (tree == null || tree instanceof ModifiersTree || tree instanceof ImportTree || tree instanceof PackageTree) return null;
        if (file.start(tree) >= 0 && tree.getKind() != null) {
            kinds.add(tree.getKind().name());
            lines.add(file.line(tree));
        }
        if (tree instanceof LiteralTree) literalEnds.put(file.start(tree), file.end(tree));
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

    /** The tree keeps no comments, but outside its literals two slashes can start nothing else. */
    private List<String> comments() {
        List<String> comments = new ArrayList<>();
        String text = file.source.text;
        for (int at = 0; at < text.length(); ) {
            char letter = text.charAt(at);
            String closer = letter != '/' ? null : text.startsWith("//", at) ? "\n" : text.startsWith("/*", at) ? "*/" : null;
            if (closer == null) {
                at = letter == '"' || letter == '\'' ? Math.max(at + 1, literalEnds.getOrDefault(at, 0)) : at + 1;
                continue;
            }
            int end = text.indexOf(closer, at + 2);
            if (end < 0) end = text.length();
            comments.add(text.substring(at + 2, end));
            at = end + closer.length();
        }
        return comments;
    }
}
