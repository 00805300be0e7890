package gradehound.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** All that the tests can see of the work, as text. Where two students' are the same, so are their compiled tests. */
final class Api {
    /** The language uses these with no word of them in the source. */
    private static final Set<String> IMPLIED = Set.of("<init>", "iterator", "close", "value");

    private Api() {}

    static String of(List<TypeElement> topLevel, Set<String> words) {
        List<TypeElement> unseen = new ArrayList<>(topLevel);
        for (int i = 0; i < unseen.size(); i++) unseen.addAll(ElementFilter.typesIn(unseen.get(i).getEnclosedElements()));
        Set<String> lines = new TreeSet<>();
        for (int before = -1; before != unseen.size(); ) {
            before = unseen.size();
            String seen = String.join("\n", lines);
            for (TypeElement type : List.copyOf(unseen)) {
                if (!words.contains(type.getSimpleName().toString()) && !seen.contains(type.getQualifiedName())) continue;
                unseen.remove(type);
                describe(type, words, lines);
            }
        }
        return String.join("\n", lines);
    }

    private static void describe(TypeElement type, Set<String> words, Set<String> lines) {
        lines.add(List.of(head(type), type.getSuperclass(), type.getInterfaces(), type.getPermittedSubclasses(),
                type.getRecordComponents(), type.getAnnotationMirrors()).toString());
        for (Element member : type.getEnclosedElements()) {
            String name = member.getSimpleName().toString();
            boolean matters = words.contains(name) || IMPLIED.contains(name) || member.getKind() == ElementKind.ENUM_CONSTANT
                    || member.getModifiers().contains(Modifier.ABSTRACT);
            if (!matters || member.getModifiers().contains(Modifier.PRIVATE)) continue;
            if (member instanceof VariableElement field) lines.add(type + " " + head(field) + " = " + field.getConstantValue());
            if (member instanceof ExecutableElement method) lines.add(type + " " + head(method) + method.getThrownTypes());
        }
    }

    private static String head(Element element) {
        String bounds = element instanceof Parameterizable generic
                ? generic.getTypeParameters().stream().map(one -> one.getBounds().toString()).collect(Collectors.joining(";"))
                : "";
        return element.getModifiers() + " " + element.getKind() + " " + element + " " + element.asType() + " " + bounds;
    }
}
