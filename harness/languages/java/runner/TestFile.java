package gradehound;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The classes of one file of tests, loaded afresh together with the work. */
final class TestFile {
    private static Set<String> testCode = Set.of();
    private static List<Class<?>> testClasses = List.of();

    final ClassLoader loader;
    private final String[] names;

    /**
     * From the line "testfile NAMES WORK TESTS". The names have commas between them, and the others are lists. Or else
     * from "testfile NAMES TESTS", where the classes are on the class path and TESTS are names too.
     */
    TestFile(String[] fields) {
        names = fields[1].split(",");
        if (fields.length == 3) {
            testCode = Set.of(fields[2].split(","));
            loader = ClassLoader.getSystemClassLoader();
            return;
        }
        Map<String, byte[]> code = Classes.listed(fields[2]);
        Map<String, byte[]> tests = Classes.listed(fields[3]);
        code.putAll(tests);
        testCode = tests.keySet();
        loader = new Classes(code, TestFile.class.getClassLoader()) {
            // There is no findResources: by that JUnit would find its settings and extensions among the student's files.
            @Override
            protected URL findResource(String name) {
                return resource(name);
            }
        };
        // As Maven and Gradle do. Otherwise a test that uses `assert` could not fail.
        loader.setDefaultAssertionStatus(true);
    }

    static boolean isTests(String type) {
        return testCode.contains(type);
    }

    static boolean isTestClass(Class<?> type) {
        return testClasses.contains(type);
    }

    /** Those at the top of the file, and the static ones inside them. One that did not compile is left out. */
    List<Class<?>> classes() {
        List<Class<?>> found = new ArrayList<>();
        for (String name : names) {
            try {
                addWithMembers(loader.loadClass(name), found);
            } catch (ClassNotFoundException notCompiled) {
                // The harness knows why.
            }
        }
        return found;
    }

    /** The student's reflection may look into a class that the tests only hand to it. */
    static void holdsTests(Class<?> type) {
        List<Class<?>> all = new ArrayList<>(testClasses);
        for (Class<?> owner = type; owner != null && isTests(owner.getName()); owner = owner.getSuperclass()) all.add(owner);
        testClasses = all;
    }

    private static void addWithMembers(Class<?> type, List<Class<?>> found) {
        if (!Modifier.isAbstract(type.getModifiers())) found.add(type);
        Class<?>[] members = type.getDeclaredClasses();
        Arrays.sort(members, Comparator.comparing(Class::getName));
        for (Class<?> member : members) {
            if (Modifier.isStatic(member.getModifiers())) addWithMembers(member, found);
        }
    }

    private static URL resource(String name) {
        if (name.equals("junit-platform.properties")) return null;
        try {
            for (String folder : List.of("resources", ".", "src/main/resources")) {
                File file = new File(folder, name);
                if (file.exists()) return file.getCanonicalFile().toURI().toURL();
            }
            return null;
        } catch (IOException unreadable) {
            return null;
        }
    }
}
