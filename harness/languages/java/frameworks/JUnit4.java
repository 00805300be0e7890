package gradehound;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.*;
import org.junit.Ignore;
import org.junit.Test;
import org.junit.experimental.categories.Category;
import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.RunWith;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import org.junit.runner.notification.RunNotifier;
import org.junit.runners.Suite;

/** JUnit 4, through its own runners. An id is the class, the number of each container below it, and the method. */
final class JUnit4 extends RunListener implements Framework {
    /** Invocations of a parameterised test may have the same name, and are then distinguished by their order. */
    private final Map<Description, Deque<TestName>> waiting = new HashMap<>();
    private final Map<Description, String> containers = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private TestRun run;
    private Set<String> wanted;
    private String classId;
    private TestName current;
    private Failure failure;
    private boolean wasAborted;

    @Override
    public void run(List<Class<?>> classes, Set<String> ids, TestRun run) {
        this.run = run;
        wanted = ids;
        for (Class<?> type : classes) {
            classId = type.getName();
            if (!holdsTests(type) || !(ids.isEmpty() || ids.stream().anyMatch(id -> id.startsWith(classId + "/")))) continue;
            TestFile.holdsTests(type);
            run.started(TestName.ofContainer(classId));
            Request request = Request.aClass(type);
            org.junit.runner.Runner runner = request.getRunner();
            waiting.clear();
            taken.clear();
            name(runner.getDescription(), classId, List.of(type.getSimpleName()), new LinkedHashSet<>(List.of(classId)));
            RunNotifier notifier = new RunNotifier();
            notifier.addListener(this);
            if (type.isAnnotationPresent(Ignore.class)) skipAll(type);
            else (ids.isEmpty() ? runner : request.filterWith(only(ids)).getRunner()).run(notifier);
            run.ended(TestName.ofContainer(classId), null, false);
        }
    }

    /** Skips suites, whose classes run anyway, and classes nested in one with a @RunWith, whose runner runs them. */
    private static boolean holdsTests(Class<?> type) {
        RunWith runner = type.getAnnotation(RunWith.class);
        if (type.getEnclosingClass() != null && type.getEnclosingClass().isAnnotationPresent(RunWith.class)) return false;
        if (runner != null) return runner.value() != Suite.class;
        if (junit.framework.TestCase.class.isAssignableFrom(type) && Modifier.isPublic(type.getModifiers())) return true;
        for (Class<?> owner = type; owner != null && owner.getClassLoader() == type.getClassLoader(); owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (method.isAnnotationPresent(Test.class)) return true;
            }
        }
        return false;
    }

    private void name(Description node, String id, List<String> titles, Set<String> inherited) {
        Set<String> labels = new LinkedHashSet<>(inherited);
        labels.addAll(titles);
        Category category = node.getAnnotation(Category.class);
        if (category != null) for (Class<?> tag : category.value()) labels.add("tag:" + tag.getSimpleName());
        if (node.getMethodName() != null) {
            String method = node.getMethodName().replaceFirst("(?s)\\[.*", "");
            String own = id + "/" + method;
            while (!taken.add(own)) own += "'";
            labels.addAll(List.of(method, node.getMethodName(), node.getClassName() + "#" + method));
            String title = String.join(" > ", titles) + " > " + node.getMethodName();
            waiting.computeIfAbsent(node, same -> new ArrayDeque<>()).add(new TestName(own, title, labels));
            return;
        }
        containers.put(node, id);
        int number = 0;
        for (Description child : node.getChildren()) {
            List<String> path = new ArrayList<>(titles);
            if (child.isSuite() && !child.getDisplayName().startsWith("[")) path.add(child.getDisplayName().replaceFirst(".*[$.]", ""));
            name(child, child.getMethodName() == null ? id + "/" + number++ : id, path, labels);
        }
    }

    private Filter only(Set<String> ids) {
        return new Filter() {
            @Override
            public boolean shouldRun(Description node) {
                if (!waiting.containsKey(node)) return node.getChildren().stream().anyMatch(this::shouldRun);
                return waiting.get(node).stream().anyMatch(test -> ids.contains(test.id()));
            }

            @Override
            public String describe() {
                return "the tests that are left";
            }
        };
    }

    /** JUnit does not look inside an ignored class. */
    private void skipAll(Class<?> type) {
        for (Method method : type.getMethods()) {
            if (method.isAnnotationPresent(Test.class)) run.skipped(new TestName(classId + "/" + method.getName(), method.getName(), List.of()));
        }
    }

    /** JUnit reports a class that it cannot start as a test of this name. */
    private TestName next(Description node) {
        TestName test = waiting.getOrDefault(node, new ArrayDeque<>()).poll();
        return test == null || "initializationError".equals(node.getMethodName()) ? TestName.ofContainer(classId) : test;
    }

    @Override
    public void testStarted(Description node) {
        current = next(node);
        failure = null;
        wasAborted = false;
        run.started(current);
        // A filter cannot distinguish this test from a wanted one of the same name, so stop it at its first step.
        if (!wanted.isEmpty() && !wanted.contains(current.id())) Steps.stop(new Fault("exit", "", "", 0));
    }

    @Override
    public void testFailure(Failure failed) {
        if (failure == null) failure = failed;
        if (current != null) return;
        run.ended(TestName.ofContainer(containers.getOrDefault(failed.getDescription(), classId)), failed.getException(), wasAborted);
        wasAborted = false;
    }

    @Override
    public void testAssumptionFailure(Failure failed) {
        wasAborted = true;
        testFailure(failed);
    }

    @Override
    public void testIgnored(Description node) {
        run.skipped(next(node));
    }

    @Override
    public void testFinished(Description node) {
        run.ended(current, failure == null ? null : failure.getException(), wasAborted);
        current = null;
        wasAborted = false;
    }
}
