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

/** The work's API as the tests see it, as text. Students with the same API can share the compiled tests. */
final class Api {
    /** Java calls these implicitly, so the tests may use them without naming them. */
    private static final Set<String> IMPLIED = Set.of("<init>", "iterator", "close", "value");

    private Api() {}

    static String of(List<TypeElement> topLevel, Set<String> words) {
        List<TypeElement> pending = new ArrayList<>(topLevel);
        for (int i = 0; i < pending.size(); i++) pending.addAll(ElementFilter.typesIn(pending.get(i).getEnclosedElements()));
        Set<String> lines = new TreeSet<>();
        for (int before = -1; before != pending.size(); ) {
            before = pending.size();
            String seen = String.join("\n", lines);
            for (TypeElement type : List.copyOf(pending)) {
                if (!words.contains(type.getSimpleName().toString()) && !seen.contains(type.getQualifiedName())) continue;
                pending.remove(type);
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
