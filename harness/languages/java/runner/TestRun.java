package gradehound;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.TimeUnit;

/** Runs one file of tests, and reports each to the harness as languages/test-protocol.ts describes. */
public final class TestRun {
    private static final List<Framework> FRAMEWORKS = frameworks("Jupiter", "JUnit4");
    /** First report at 1/64 of the budget: a loop that grows a string times out long before it uses up its steps. */
    private static final int FIRST_PROGRESS = 64;
    private static final Prints PRINTS = new Prints(new ByteArrayOutputStream());
    /** For the next run, by a test's id. */
    private static final Map<String, Long> CUTS = new HashMap<>();
    private static TestRun current;

    private final Channel channel;
    private final long firstSteps;
    private final Map<String, long[]> budgetsById = new HashMap<>();
    private final List<String> runaways;
    private final Set<String> ids;
    private volatile long[] budgets;
    private int threads;
    /** A rule's time-out holds for every test after it is made. */
    private double ruleSeconds;
    private double testSeconds;

    TestRun(Channel channel, String[] fields) {
        this.channel = channel;
        firstSteps = Long.parseLong(fields[1]) / FIRST_PROGRESS + 1;
        for (String entry : fields[2].split(",")) {
            String[] parts = entry.split(":");
            long[] steps = new long[parts.length - 1];
            for (int i = 0; i < steps.length; i++) steps[i] = Long.parseLong(parts[i + 1]);
            budgetsById.put(Channel.text(parts[0]), steps);
        }
        Scans.areCharged = fields[3].equals("true");
        runaways = new ArrayList<>(List.of(Channel.text(fields[4]).split("\n")));
        ids = new LinkedHashSet<>(Arrays.asList(Channel.texts(fields, 5)));
    }

    private static List<Framework> frameworks(String... names) {
        List<Framework> found = new ArrayList<>();
        for (String name : names) {
            try {
                found.add((Framework) Class.forName("gradehound." + name).getDeclaredConstructor().newInstance());
            } catch (ClassNotFoundException notCompiled) {
                // The tests do not use it.
            } catch (ReflectiveOperationException problem) {
                throw new IllegalStateException(problem);
            }
        }
        return found;
    }

    /** From the line "cut ID:STEPS...". */
    static void cut(String[] fields) {
        for (int i = 1; i < fields.length; i++) {
            String[] pair = fields[i].split(":");
            CUTS.put(Channel.text(pair[0]), Long.valueOf(pair[1]));
        }
    }

    void run(TestFile file) {
        current = this;
        channel.flushesEach = true;
        threads = Thread.activeCount();
        // Keep any streams that a library has installed, since it does so only once for the whole JVM.
        if (System.in == null || !Libraries.have(System.in.getClass().getName())) {
            System.setIn(InputStream.nullInputStream());
            System.setOut(PRINTS);
            System.setErr(PRINTS);
        }
        PRINTS.take();
        Equality.watch();
        SeededRandom.restart();
        Thread.currentThread().setContextClassLoader(file.loader);
        resetSteps();
        try {
            for (Framework framework : FRAMEWORKS) framework.run(file.classes(), ids, this);
        } catch (OutOfMemoryError full) {
            send(Fault.of(full), true, "lost");
        } catch (Exception | LinkageError thrown) {
            ended(TestName.ofContainer(""), thrown, false);
        }
        CUTS.clear();
        for (Fault equals : Equality.alwaysTrue(firstSteps)) send(equals, false, "tampered");
        send(null, Thread.activeCount() > threads, "done");
    }

    static void called(String call) {
        current.send(null, false, "called", call);
    }

    /** The compiler puts this in the place of test code that does not compile against the work. */
    public static Error missing(String missingClass, String sentence) {
        return Steps.stop(new Fault("missing", sentence, missingClass, 0));
    }

    /** The compiler puts these in the place of JUnit's time-outs, which go by the wall clock. 0 is none. */
    public static long limitEach(long amount, TimeUnit unit) {
        current.ruleSeconds = unit.toMillis(amount) / 1e3;
        limit(unit.toMillis(amount));
        return 0;
    }

    public static void limit(long milliseconds) {
        current.testSeconds = milliseconds / 1e3;
        endLimit();
    }

    public static Duration limitCall(Duration duration) {
        current.send(null, false, "limit", String.valueOf(duration.toMillis() / 1e3));
        return Duration.ofDays(1);
    }

    public static void endLimit() {
        current.send(null, false, "limit", String.valueOf(current.testSeconds));
    }

    /** For a test or a container. The step count is not reset: JUnit may already have made the test's object. */
    void started(TestName test) {
        send(null, false, "started", test.id(), test.title());
        budgets = budgetsById.getOrDefault(test.id(), budgetsById.get(""));
        testSeconds = ruleSeconds;
        if (ruleSeconds > 0) endLimit();
        if (CUTS.containsKey(test.id())) Steps.cutAt(CUTS.get(test.id()));
    }

    void skipped(TestName test) {
        send(null, false, "skipped", test.id(), test.title(), lines(test.labels()));
    }

    /** For a container, the name has its id alone. */
    void ended(TestName test, Throwable thrown, boolean wasAborted) {
        Fault stop = Steps.ending();
        String printed = PRINTS.take();
        if (stop == null && thrown == null) {
            send(null, false, "passed", test.id(), test.title(), lines(test.labels()));
        } else {
            TestFailure failure = new TestFailure(stop, thrown);
            boolean isOutOfMemory = failure.fault != null && failure.fault.kind().equals("memory");
            // A thread that is still going would spend the next test's steps.
            boolean isLast = isOutOfMemory || (stop != null && stop.kind().equals("endless") && Thread.activeCount() > threads);
            String word = wasAborted && stop == null ? "aborted" : "failed";
            send(failure.fault, isLast, word, test.id(), test.title(), lines(test.labels()),
                    failure.message, failure.expected, failure.actual, lines(failure.frames), failure.placeInTests, printed);
        }
        if (stop != null && stop.kind().equals("endless")) runaways.add(stop.file() + ":" + stop.line());
        resetSteps();
    }

    private void resetSteps() {
        budgets = budgetsById.get("");
        Steps.allow(firstSteps, budgets[0], this::reportProgress);
    }

    private long reportProgress(Fault loop) {
        send(loop, false, "progress");
        return budgets[Math.min(Collections.frequency(runaways, loop.file() + ":" + loop.line()), budgets.length - 1)];
    }

    private static String lines(Collection<String> all) {
        return String.join("\n", all);
    }

    private synchronized void send(Fault fault, boolean isLast, String word, String... fields) {
        StringBuilder text = new StringBuilder(word);
        for (String field : fields) text.append(' ').append(Channel.encode(field));
        try {
            channel.reply(text.toString(), fault, isLast);
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }
}
