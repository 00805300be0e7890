package gradehound.compiler;

import java.util.*;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Answers `namesIn` of languages/language.ts, for the JDK and the libraries. */
final class LibraryNames {
    private final Elements elements = new Javac(List.of(), Map.of()).task.getElements();
    private final Set<String> names = new TreeSet<>();
    private final String owner;

    private LibraryNames(String owner) {
        this.owner = owner.toLowerCase(Locale.ROOT);
    }

    /** {@code classes} are the full names of the libraries' classes. */
    static List<String> in(String owner, List<String> classes) {
        LibraryNames found = new LibraryNames(owner);
        ModuleElement unnamed = found.elements.getModuleElement("");
        List<Element> types = new ArrayList<>();
        for (String name : classes) types.add(found.elements.getTypeElement(unnamed, name));
        for (ModuleElement module : found.elements.getAllModuleElements()) {
            for (var exported : ElementFilter.exportsIn(module.getDirectives())) {
                if (exported.getTargetModules() == null) types.addAll(exported.getPackage().getEnclosedElements());
            }
        }
        types.forEach(found::add);
        return List.copyOf(found.names);
    }

    private void add(Element element) {
        if (!(element instanceof TypeElement type) || !type.getModifiers().contains(Modifier.PUBLIC)) return;
        String path = "";
        for (String word : type.getQualifiedName().toString().split("\\.")) {
            if (isOwner(path)) names.add(word);
            path += "." + word;
        }
        if (isOwner(path)) {
            for (Element member : owner.isEmpty() ? type.getEnclosedElements() : elements.getAllMembers(type)) {
                if (!member.getModifiers().contains(Modifier.PRIVATE)) names.add(member.getSimpleName().toString());
            }
        }
        type.getEnclosedElements().forEach(this::add);
    }

    private boolean isOwner(String path) {
        return owner.isEmpty() || path.toLowerCase(Locale.ROOT).endsWith("." + owner);
    }
}
