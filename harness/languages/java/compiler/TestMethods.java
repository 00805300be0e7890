package gradehound.compiler;

import java.util.*;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Which methods JUnit would run, and what their annotations say. */
final class TestMethods {
    private static final Set<String> TEST_ANNOTATIONS =
            Set.of("org.junit.Test", "org.junit.experimental.theories.Theory", "org.junit.platform.commons.annotation.Testable");

    private final Elements elements;
    private final Map<TypeElement, List<ExecutableElement>> byType = new HashMap<>();

    TestMethods(Elements elements) {
        this.elements = elements;
    }

    /** Includes inherited test methods. */
    List<ExecutableElement> of(TypeElement type) {
        return byType.computeIfAbsent(type, this::find);
    }

    private List<ExecutableElement> find(TypeElement type) {
        boolean isJUnit3 = withSuperclasses(type).stream().anyMatch(one -> one.getQualifiedName().contentEquals("junit.framework.TestCase"));
        List<ExecutableElement> found = new ArrayList<>();
        for (ExecutableElement method : ElementFilter.methodsIn(elements.getAllMembers(type))) {
            boolean isByName = isJUnit3 && method.getSimpleName().toString().startsWith("test") && method.getModifiers().contains(Modifier.PUBLIC);
            if (isByName || annotationsOf(method).stream().anyMatch(one -> TEST_ANNOTATIONS.contains(one.get("name")))) found.add(method);
        }
        return found;
    }

    static List<TypeElement> withSuperclasses(TypeElement type) {
        List<TypeElement> chain = new ArrayList<>(List.of(type));
        while (chain.get(chain.size() - 1).getSuperclass() instanceof DeclaredType above && !chain.contains(above.asElement())) {
            chain.add((TypeElement) above.asElement());
        }
        return chain;
    }

    /** Includes default values, nested annotations and meta-annotations. */
    List<Map<String, Object>> annotationsOf(Element element) {
        List<Map<String, Object>> found = new ArrayList<>();
        for (AnnotationMirror annotation : elements.getAllAnnotationMirrors(element)) add(annotation, found, new HashSet<>());
        return found;
    }

    private void add(AnnotationMirror annotation, List<Map<String, Object>> found, Set<Element> seen) {
        TypeElement type = (TypeElement) annotation.getAnnotationType().asElement();
        String name = type.getQualifiedName().toString();
        if (name.startsWith("java.") || name.startsWith("org.apiguardian.")) return;
        Map<String, Object> values = new TreeMap<>();
        List<String> written = annotation.getElementValues().keySet().stream().map(key -> key.getSimpleName().toString()).toList();
        found.add(Map.of("name", name, "values", values, "written", written));
        elements.getElementValuesWithDefaults(annotation).forEach((key, setting) -> {
            Object value = setting.getValue();
            boolean isNumber = value instanceof Number number && Double.isFinite(number.doubleValue());
            values.put(key.getSimpleName().toString(), isNumber ? value : String.valueOf(value));
            for (Object part : value instanceof List<?> list ? list : List.of()) {
                if (((AnnotationValue) part).getValue() instanceof AnnotationMirror inner) add(inner, found, seen);
            }
        });
        if (seen.add(type)) for (AnnotationMirror meta : type.getAnnotationMirrors()) add(meta, found, seen);
    }
}
