package gradehound.compiler;

import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Whether {@code x -> f(x)} returns a value depends on types, which are resolved only when first needed. */
final class VoidLambdas {
    private final List<Source> sources;
    private final Map<String, byte[]> library;
    private Set<String> found;

    VoidLambdas(List<Source> sources, Map<String, byte[]> library) {
        this.sources = sources;
        this.library = library;
    }

    boolean has(Source source, int offset) {
        try {
            if (found == null) find();
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
        return found.contains(source.path + ":" + offset);
    }

    private void find() throws IOException {
        found = new HashSet<>();
        Javac javac = new Javac(sources, library);
        List<Parsed> files = javac.parse();
        javac.task.analyze();
        Trees trees = Trees.instance(javac.task);
        for (Parsed file : files) {
            new TreePathScanner<Void, Void>() {
                @Override
                public Void visitLambdaExpression(LambdaExpressionTree lambda, Void nothing) {
                    if (returnsNothing(trees.getTypeMirror(getCurrentPath()), javac.task.getElements())) {
                        found.add(file.source.path + ":" + file.start(lambda));
                    }
                    return super.visitLambdaExpression(lambda, nothing);
                }
            }.scan(file.unit, null);
        }
    }

    private static boolean returnsNothing(TypeMirror type, Elements elements) {
        if (type instanceof IntersectionType all) return all.getBounds().stream().anyMatch(t -> returnsNothing(t, elements));
        if (!(type instanceof DeclaredType declared)) return false;
        for (ExecutableElement method : ElementFilter.methodsIn(elements.getAllMembers((TypeElement) declared.asElement()))) {
            if (method.getModifiers().contains(Modifier.ABSTRACT) && method.getReturnType().getKind() == TypeKind.VOID) return true;
        }
        return false;
    }
}
