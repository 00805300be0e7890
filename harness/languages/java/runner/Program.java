package gradehound;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** One run of a student's program, inside the runner's own process. */
public final class Program extends ThreadGroup implements Runnable {
    private static volatile Program running;

    private final Class<?> type;
    private final String[] args;
    private final byte[] input;
    private final Printing output;
    private final Queue<FileInputStream> openInputs = new ConcurrentLinkedQueue<>();
    private volatile Fault uncaught;

    Program(Class<?> type, String[] args, byte[] input, OutputStream out) {
        super("program");
        this.type = type;
        this.args = args;
        this.input = input;
        this.output = new Printing(out);
    }

    /** Stands in for System.exit in the student's code. */
    @SuppressWarnings("removal")
    public static void exit(int status) {
        // A test may trap the exit in this way.
        if (System.getSecurityManager() != null) System.getSecurityManager().checkExit(status);
        Fault exit = Fault.here("exit", String.valueOf(status));
        if (Plain.isRunning()) {
            Plain.report(exit, false);
            System.exit(status);
        }
        if (running != null) running.output.close();
        throw Steps.stop(exit);
    }

    /** Replaces FileDescriptor.in, which carries the harness's requests. With typed input, it holds the next line. */
    public static FileDescriptor standardInput() {
        if (Plain.isRunning() && !(System.in instanceof Typing)) return FileDescriptor.in;
        try {
            File file = new File(".stdin");
            write(file, System.in instanceof Typing typing ? typing.readLine() : running == null ? new byte[0] : running.input);
            FileInputStream opened = new FileInputStream(file);
            if (running != null) running.openInputs.add(opened);
            return opened.getFD();
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    static void write(File file, byte[] bytes) throws IOException {
        file.getAbsoluteFile().getParentFile().mkdirs();
        try (OutputStream out = new FileOutputStream(file)) {
            out.write(bytes);
        }
    }

    /** Returns when the JVM would have ended: with the fault, or null. With `marks`, the input is typed. */
    Fault runToEnd(Channel marks) throws InterruptedException {
        running = this;
        SeededRandom.restart();
        Pauses.shortenIfAsked();
        InputStream piped = new ByteArrayInputStream(input);
        System.setIn(marks == null ? piped : new Typing(piped, marks));
        System.setOut(new PrintStream(output, false, UTF_8));
        Thread main = new Thread(this, this, "main", Runner.STACK_BYTES);
        main.start();
        main.join();
        for (Thread other = nextThread(); other != null && Steps.ending() == null && uncaught == null; other = nextThread()) other.join(20);
        output.close();
        return Steps.ending() != null ? Steps.ending() : uncaught;
    }

    /** Windows cannot delete the input file while it is open. Returns whether all were closed. */
    boolean closeInputs() {
        try {
            for (FileInputStream opened : openInputs) opened.close();
            return true;
        } catch (IOException stillOpen) {
            return false;
        }
    }

    private Thread nextThread() {
        Thread[] threads = new Thread[activeCount() + 1];
        for (int i = enumerate(threads) - 1; i >= 0; i--) {
            if (!threads[i].isDaemon()) return threads[i];
        }
        return null;
    }

    @Override
    public void run() {
        try {
            new Student("", type).runMain(args);
        } catch (Throwable thrown) {
            uncaughtException(Thread.currentThread(), thrown);
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        if (uncaught == null) uncaught = Fault.of(thrown);
    }
}
