package gradehound;

import java.io.FileDescriptor;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Vector;

/** Runs a student's program alone in its JVM. It only sets the step budget and reports what happened. */
public final class Plain extends Thread {
    private static final int HOOK_START_MILLISECONDS = 1000;

    private static final List<Thread> hooks = new Vector<>();
    private static Channel channel;

    private final String entry;
    private final String[] args;
    private Throwable thrown;

    private Plain(String entry, String[] args) {
        super(null, null, "main", Runner.STACK_BYTES);
        this.entry = entry;
        this.args = args;
    }

    /** Takes "MARKER SEED BUDGET SCANS TYPED FILES <entry> <argument>...", with base64 as in languages/protocol.ts. */
    public static void main(String[] fields) throws Throwable {
        channel = new Channel(FileDescriptor.err, fields[0]);
        SeededRandom.seedWith(Long.parseLong(fields[1]));
        Pauses.shortenIfAsked();
        Steps.allow(Long.parseLong(fields[2]));
        Scans.areCharged = fields[3].equals("true");
        if (fields[4].equals("true")) System.setIn(new Typing(System.in, new Channel(FileDescriptor.out, channel.marker)));
        Written written = fields[5].equals("true") ? new Written() : null;
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                if (written != null) awaitHooks();
                report(written == null ? "" : written.sinceThen(), Steps.ending(), false);
            }
        });
        Plain program = new Plain(Channel.text(fields[6]), Channel.texts(fields, 7));
        channel.reply("ready", null, false);
        program.start();
        program.join();
        if (program.thrown != null) throw program.thrown;
    }

    /** Runs on its own thread only to get the same stack size as in the runner. */
    @Override
    public void run() {
        try {
            new Student("", ClassLoader.getSystemClassLoader().loadClass(entry)).runMain(args);
        } catch (Throwable failure) {
            thrown = failure instanceof InvocationTargetException ? failure.getCause() : failure;
            report(Fault.of(failure), false);
        }
    }

    static boolean isRunning() {
        return channel != null;
    }

    /** The compiler routes the program's shutdown hooks through here, since they may still write files. */
    public static <T> T hook(T hook) {
        if (isRunning() && hook instanceof Thread thread) hooks.add(thread);
        return hook;
    }

    private static void awaitHooks() {
        try {
            for (Thread hook : hooks) {
                // One that was removed again never starts.
                for (int wait = 0; wait < HOOK_START_MILLISECONDS && hook.getState() == State.NEW; wait++) sleep(1);
                hook.join();
            }
        } catch (InterruptedException byTheProgram) {
            // Its files are then taken as they are.
        }
    }

    static void report(Fault fault, boolean isLast) {
        report("", fault, isLast);
    }

    private static void report(String files, Fault fault, boolean isLast) {
        try {
            channel.reply(files, fault, isLast);
        } catch (IOException closedByTheProgram) {
            if (isLast) Runtime.getRuntime().halt(1);
        }
    }
}
