package gradehound;

import java.lang.reflect.AnnotatedElement;
import java.util.*;
import org.junit.jupiter.api.Timeout;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** JUnit 5, through its own launcher. An id is the platform's. */
final class Jupiter implements Framework, TestExecutionListener {
    private final Launcher launcher =
            LauncherFactory.create(LauncherConfig.builder().enableTestExecutionListenerAutoRegistration(false).build());
    private TestRun run;
    private TestPlan plan;

    @Override
    public void run(List<Class<?>> classes, Set<String> ids, TestRun run) {
        this.run = run;
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request()
                .filters(EngineFilter.excludeEngines("junit-vintage", "junit-platform-suite"))
                // A test that did not compile against the work is not there to be selected.
                .configurationParameter("junit.platform.discovery.listener.default", "logging")
                .configurationParameter("junit.jupiter.execution.timeout.mode", "disabled")
                .configurationParameter("junit.jupiter.execution.order.random.seed", "1");
        if (ids.isEmpty()) for (Class<?> type : classes) request.selectors(DiscoverySelectors.selectClass(type));
        for (String id : ids) {
            if (id.startsWith("[")) request.selectors(DiscoverySelectors.selectUniqueId(id));
        }
        launcher.execute(request.build(), this);
    }

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        this.plan = plan;
    }

    @Override
    public void executionStarted(TestIdentifier node) {
        if (node.getSource().orElse(null) instanceof ClassSource source) TestFile.holdsTests(source.getJavaClass());
        run.started(eventName(node));
        if (!node.isTest()) return;
        for (TestIdentifier owner : pathTo(node)) {
            Optional<Timeout> timeout = AnnotationSupport.findAnnotation(declarationOf(owner), Timeout.class);
            if (timeout.isPresent()) TestRun.limit(timeout.get().unit().toMillis(timeout.get().value()));
        }
    }

    @Override
    public void executionSkipped(TestIdentifier node, String reason) {
        if (plan.getChildren(node).isEmpty()) run.skipped(nameOf(node));
        for (TestIdentifier child : plan.getChildren(node)) executionSkipped(child, reason);
    }

    @Override
    public void executionFinished(TestIdentifier node, TestExecutionResult result) {
        boolean wasAborted = result.getStatus() == TestExecutionResult.Status.ABORTED;
        run.ended(eventName(node), result.getThrowable().orElse(null), wasAborted);
    }

    private TestName eventName(TestIdentifier node) {
        return node.isTest() ? nameOf(node) : TestName.ofContainer(node.getUniqueId());
    }

    /** From the class down. */
    private List<TestIdentifier> pathTo(TestIdentifier node) {
        List<TestIdentifier> path = new ArrayList<>();
        for (TestIdentifier at = node; at.getParentId().isPresent(); at = plan.getParent(at).orElseThrow()) path.add(0, at);
        return path;
    }

    private static AnnotatedElement declarationOf(TestIdentifier node) {
        TestSource source = node.getSource().orElse(null);
        if (source instanceof MethodSource method) return method.getJavaMethod();
        return source instanceof ClassSource type ? type.getJavaClass() : Object.class;
    }

    private TestName nameOf(TestIdentifier node) {
        List<String> titles = new ArrayList<>();
        Set<String> labels = new LinkedHashSet<>();
        for (TestIdentifier step : pathTo(node)) {
            TestSource source = step.getSource().orElse(null);
            String title = step.getDisplayName();
            if (source instanceof MethodSource method) {
                if (title.startsWith(method.getMethodName() + "(")) title = method.getMethodName();
                labels.addAll(List.of(method.getMethodName(), method.getClassName() + "#" + method.getMethodName()));
            }
            if (source instanceof ClassSource type) labels.addAll(List.of(type.getJavaClass().getSimpleName(), type.getClassName()));
            titles.add(title);
        }
        labels.addAll(titles);
        node.getTags().forEach(tag -> labels.add("tag:" + tag.getName()));
        return new TestName(node.getUniqueId(), String.join(" > ", titles), labels);
    }
}
