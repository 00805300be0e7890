package gradehound;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;

/** Runs all the cases of one Java submission, inside the sandbox. */
final class Runner extends Thread {
    static final long STACK_BYTES = 8 << 20;

    private record Part(String entry, String driver, Map<String, byte[]> classes, ClassLoader supplied) {}

    private final Channel channel = new Channel();
    private final Map<String, Part> parts = new HashMap<>();
    private boolean showsPrints;
    private String partId;
    private long budget;
    private Driver driver;

    private Runner() {
        super(null, null, "runner", STACK_BYTES);
    }

    public static void main(String[] args) {
        new Runner().start();
    }

    @Override
    public void run() {
        try {
            System.setIn(InputStream.nullInputStream());
            System.setErr(new Silence());
            Runtime.getRuntime().addShutdownHook(new Thread() {
                @Override
                public void run() {
                    new PrintStream(channel.out).flush();
                }
            });
            for (String line = channel.next(); line != null; line = channel.next()) {
                if (line.startsWith("?")) answer(line.substring(1));
                else obey(line.split(" ", -1));
            }
        } catch (OutOfMemoryError full) {
            Runtime.getRuntime().halt(3);
        } catch (Throwable failure) {
            failure.printStackTrace(new PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.err), true));
            Runtime.getRuntime().halt(1);
        }
        System.exit(0);
    }

    private void obey(String[] fields) throws Exception {
        switch (fields[0]) {
            case "hello" -> {
                channel.marker = fields[1];
                channel.flushesEach = fields[2].equals("true");
                showsPrints = fields[3].equals("true");
                channel.reply("ready", null, false);
                channel.out.flush();
            }
            case "part" -> {
                ClassLoader supplied = new Classes("supplied", classes(fields[5]), Runner.class.getClassLoader());
                parts.put(fields[1], new Part(fields[2], fields[3], classes(fields[4]), supplied));
            }
            case "case" -> {
                partId = fields[1];
                budget = Long.parseLong(fields[2]);
                driver = null;
                System.setOut(showsPrints ? new PrintStream(new Printing(channel.out), false, UTF_8) : new Silence());
            }
            case "file" -> Program.write(new File(Channel.text(fields[1])), Channel.bytes(fields[2]));
            case "run" -> runProgram(fields);
            default -> throw new IOException("unknown request " + fields[0]);
        }
    }

    private static Map<String, byte[]> classes(String field) {
        Map<String, byte[]> classes = new HashMap<>();
        String[] pieces = field.split(",");
        for (int i = 0; i + 1 < pieces.length; i += 2) classes.put(pieces[i], Channel.bytes(pieces[i + 1]));
        return classes;
    }

    private Class<?> freshEntry() throws ClassNotFoundException {
        Part part = parts.get(partId);
        return new Classes(Classes.STUDENT, part.classes(), part.supplied()).loadClass(part.entry());
    }

    private void answer(String request) throws IOException {
        StringBuilder reply = new StringBuilder();
        Fault fault = null;
        Steps.allow(budget);
        try {
            if (driver == null) {
                Part part = parts.get(partId);
                Class<?> type = part.supplied().loadClass(part.driver());
                driver = (Driver) type.getConstructor(Student.class).newInstance(new Student(partId, freshEntry()));
            }
            driver.answer(request, reply);
        } catch (Throwable thrown) {
            if (Steps.ending() == null) fault = Fault.of(thrown);
            // A class whose static fields failed to start can never be used again, so load it afresh.
            if (thrown instanceof LinkageError) driver = null;
        }
        if (Steps.ending() != null) fault = Steps.ending();
        channel.reply(reply.toString(), fault, isOutOfMemory(fault));
    }

    private void runProgram(String[] fields) throws Exception {
        String[] args = new String[fields.length - 2];
        for (int i = 0; i < args.length; i++) args[i] = Channel.text(fields[i + 2]);
        Steps.allow(budget);
        Program program = new Program(freshEntry(), args, Channel.bytes(fields[1]), channel.out);
        Fault fault = program.runToEnd();
        boolean isClean = empty(new File(".")) && program.activeCount() == 0;
        channel.reply("", fault, isOutOfMemory(fault) || !isClean);
    }

    private static boolean isOutOfMemory(Fault fault) {
        return fault != null && fault.kind().equals("memory");
    }

    private static boolean empty(File folder) {
        File[] files = folder.listFiles();
        if (files == null) return false;
        boolean isEmpty = true;
        for (File file : files) {
            isEmpty &= file.delete() || (!Files.isSymbolicLink(file.toPath()) && empty(file) && file.delete());
        }
        return isEmpty;
    }
}
