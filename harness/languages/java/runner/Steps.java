package gradehound;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/** Counts the steps of the student's code, into which the compiler has put calls to this class. */
public final class Steps {
    /** Code that has spent its budget is watched for this many more steps, to see which loop it is stuck in. */
    private static final int WATCHED = 3000;
    private static final int GROWTH = 8;

    static final Error STOP = new Error("stopped by the grader", null, false, false) {};

    private static final List<Loop> loops = new ArrayList<>();
    private static Loop latest;
    private static long budget;
    private static long left;
    /** The budget's ceiling. Before each increase, onProgress gets the current loop and returns a new ceiling. */
    private static long most;
    private static ToLongFunction<Fault> onProgress;
    private static volatile Fault ending;
    /** After {@link #cutAt}, how often stopping has been postponed. Otherwise -1. */
    private static int postponements = -1;

    private static final class Loop {
        String file;
        int line;
        int depth;
        int turns;

        boolean isOutside(Loop other) {
            return depth == other.depth ? line < other.line : depth < other.depth;
        }
    }

    private Steps() {}

    public static void call() {
        if (--left < 0) overrun(0);
    }

    public static void turn(int line) {
        if (--left < 0) overrun(line);
    }

    static void allow(long steps) {
        allow(steps, steps, null);
    }

    static void allow(long first, long steps, ToLongFunction<Fault> listener) {
        budget = first;
        left = first;
        most = steps;
        onProgress = listener;
        postponements = -1;
        if (ending != null) ending = null;
        if (latest != null) loops.clear();
        latest = null;
    }

    /** Stops the code once it has taken this many steps in total, without looking for an endless loop. */
    static void cutAt(long steps) {
        allow(Math.max(0, steps - taken()), Long.MAX_VALUE, null);
        postponements = 0;
    }

    /** If this exceeds the budget, the next counted step stops the code. */
    static void charge(long steps) {
        if (ending == null) left -= steps;
    }

    static long taken() {
        return budget - left;
    }

    /** From here on every step throws, so the student's code unwinds whatever it catches. */
    static synchronized Error stop(Fault reason) {
        if (ending == null) {
            ending = reason;
            budget -= left + 1;
            left = -1;
            if (Plain.isRunning()) Plain.report(reason, true);
        }
        return STOP;
    }

    /** Why the code was stopped, or null. */
    static Fault ending() {
        return ending == null && taken() > most ? endless() : ending;
    }

    private static void overrun(int line) {
        if (ending != null) throw STOP;
        if (postponements >= 0) {
            cut();
            return;
        }
        if (left < -WATCHED) grow();
        if (line == 0) return;
        Loop loop = latest;
        if (loop == null || loop.line != line) loop = latest = loopAt(line);
        loop.turns++;
    }

    /** Stopping in a static initialiser would break that class for later tests. This check is slow, so it backs off. */
    private static void cut() {
        boolean isStarting = StackWalker.getInstance().walk(frames -> frames.anyMatch(frame -> frame.getMethodName().equals("<clinit>")));
        if (!isStarting) throw stop(new Fault("exit", "", "", 0));
        left = postponements++ / 20_000;
    }

    private static synchronized void grow() {
        Fault loop = endless();
        if (budget < most) most = onProgress.applyAsLong(loop);
        if (budget >= most) throw stop(loop);
        long more = Math.min(most, GROWTH * budget) - budget;
        budget += more;
        left += more;
        loops.clear();
        latest = null;
    }

    private static synchronized Loop loopAt(int line) {
        for (Loop loop : loops) {
            if (loop.line == line) return loop;
        }
        Throwable here = new Throwable();
        Loop loop = new Loop();
        loop.file = Fault.at("endless", "", here).file();
        loop.depth = here.getStackTrace().length;
        loop.line = line;
        loops.add(loop);
        return loop;
    }

    /** Blames the outermost loop that repeats: the one with the fewest calls around it, and then the first by line. */
    private static synchronized Fault endless() {
        Loop outermost = null;
        for (Loop loop : loops) {
            if (loop.turns > 1 && (outermost == null || loop.isOutside(outermost))) outermost = loop;
        }
        return outermost == null ? Fault.here("endless", "") : new Fault("endless", "", outermost.file, outermost.line);
    }
}
