package gradehound;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.util.*;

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
        Pauses.shortenIfAsked();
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
            // findResources is not overridden, or JUnit would load settings and extensions from the student's files.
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

    /** The file's top-level classes and their static nested classes, except any that did not compile. */
    List<Class<?>> classes() {
        List<Class<?>> found = new ArrayList<>();
        for (String name : names) {
            try {
                addWithMembers(loader.loadClass(name), found);
            } catch (ClassNotFoundException notCompiled) {
                // The harness already has the compile error.
            }
        }
        return found;
    }

    /** Closes a test class to the student's reflection. Classes that the tests only pass to the work stay open. */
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
