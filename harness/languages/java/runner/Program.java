package gradehound;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** One run of a student's program, inside the runner's own process. */
public final class Program extends ThreadGroup implements Runnable {
    private static volatile Program running;

    private final Class<?> type;
    private final String[] args;
    private final byte[] input;
    private final Printing output;
    private volatile Fault uncaught;

    Program(Class<?> type, String[] args, byte[] input, OutputStream out) {
        super("program");
        this.type = type;
        this.args = args;
        this.input = input;
        this.output = new Printing(out);
    }

    /** Stands in for System.exit in the student's code. */
    public static void exit(int status) {
        if (running != null) running.output.close();
        throw Steps.stop(Fault.here("exit", String.valueOf(status)));
    }

    /** Stands in for FileDescriptor.in, which carries the harness's requests. */
    public static FileDescriptor standardInput() {
        try {
            File file = new File(".stdin");
            write(file, running == null ? new byte[0] : running.input);
            return new FileInputStream(file).getFD();
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    static void write(File file, byte[] bytes) throws IOException {
        try (OutputStream out = new FileOutputStream(file)) {
            out.write(bytes);
        }
    }

    /** Returns when the JVM would have ended: with the fault, or null. */
    Fault runToEnd() throws InterruptedException {
        running = this;
        System.setIn(new ByteArrayInputStream(input));
        System.setOut(new PrintStream(output, false, UTF_8));
        Thread main = new Thread(this, this, "main", Runner.STACK_BYTES);
        main.start();
        main.join();
        for (Thread other = nextThread(); other != null && Steps.ending() == null; other = nextThread()) other.join(20);
        output.close();
        return Steps.ending() != null ? Steps.ending() : uncaught;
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
            Method main = findMain();
            main.setAccessible(true);
            Object target = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = new Student("", type).constructor();
                target = constructor.newInstance();
            }
            if (main.getParameterCount() == 0) main.invoke(target);
            else main.invoke(target, (Object) args);
        } catch (Throwable thrown) {
            uncaughtException(Thread.currentThread(), thrown);
        }
    }

    /** Newer JDKs also start a main that is not static, or takes no arguments. */
    private Method findMain() {
        Student student = new Student("", type);
        try {
            return student.method(void.class, "main", String[].class);
        } catch (Mismatch mismatch) {
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals("main") && method.getParameterCount() == 0) return method;
            }
            throw mismatch;
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        if (uncaught == null) uncaught = Fault.of(thrown);
    }
}
