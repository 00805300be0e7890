package gradehound;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs all the cases of one Java submission, inside the sandbox. */
final class Runner extends Thread {
    static final long STACK_BYTES = 8 << 20;

    private final Channel channel = new Channel(FileDescriptor.out);
    private final Map<String, Part> parts = new HashMap<>();
    private boolean showsPrints;
    private boolean isTyped;
    private final List<Case> open = new ArrayList<>();
    private Case current;
    private TestFile testFile;

    private static final class Case {
        Part part;
        long budget;
        long laterBudget;
        Driver driver;
        Classes classes;
    }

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
                else handle(line.split(" ", -1));
            }
        } catch (OutOfMemoryError full) {
            Runtime.getRuntime().halt(3);
        } catch (Throwable failure) {
            failure.printStackTrace(new PrintStream(new FileOutputStream(FileDescriptor.err), true));
            Runtime.getRuntime().halt(1);
        }
        System.exit(0);
    }

    private void handle(String[] fields) throws Exception {
        switch (fields[0]) {
            case "hello" -> {
                channel.marker = fields[1];
                channel.flushesEach = fields[2].equals("true");
                showsPrints = fields[3].equals("true");
                SeededRandom.seedWith(Long.parseLong(fields[4]));
                channel.reply("ready", null, false);
                channel.out.flush();
            }
            case "part" -> parts.put(fields[1], new Part(fields));
            case "case", "beside" -> openCase(fields);
            case "resume" -> current = open.get(Integer.parseInt(fields[1]));
            case "apart" -> channel.reply(String.valueOf(wereIndependent()), null, false);
            case "changes" -> {
                if (Changes.make(fields)) for (Part each : parts.values()) each.forget();
            }
            case "covered" -> channel.reply(Changes.covered(), null, false);
            case "file" -> Program.write(new File(Channel.text(fields[1])), Channel.bytes(fields[2]));
            case "typed" -> isTyped = true;
            case "run" -> runProgram(fields);
            case "testfile" -> testFile = new TestFile(fields);
            case "listen" -> {}
            case "cut" -> TestRun.cut(fields);
            case "tests" -> new TestRun(channel, fields).run(testFile);
            default -> throw new IOException("unknown request " + fields[0]);
        }
    }

    private void openCase(String[] fields) {
        current = new Case();
        current.part = parts.get(fields[1]);
        current.budget = Long.parseLong(fields[2]);
        current.laterBudget = Long.parseLong(fields[3]);
        if (fields[0].equals("case")) open.clear();
        open.add(current);
        Scans.areCharged = fields[4].equals("true");
        System.setOut(showsPrints ? new PrintStream(new Printing(channel.out), false, UTF_8) : new Silence());
    }

    /** Whether the open cases were independent. They share classes, so a changed static field may have leaked. */
    private boolean wereIndependent() {
        Steps.allow(current.budget);
        Map<Classes, Integer> users = new HashMap<>();
        for (Case each : open) {
            int count = users.getOrDefault(each.classes, 0) + 1;
            users.put(each.classes, count);
            if (count == 2 && each.classes != null && each.part.hasChanged(each.classes)) return false;
        }
        return true;
    }

    private void answer(String request) throws IOException {
        StringBuilder reply = new StringBuilder();
        Fault fault = null;
        Steps.allow(current.budget);
        try {
            if (current.driver == null) {
                current.driver = current.part.freshDriver(current.budget);
                current.classes = current.part.classes();
            }
            current.driver.answer(request, reply);
        } catch (Throwable thrown) {
            if (Steps.ending() == null) fault = Fault.of(thrown);
            if (thrown instanceof LinkageError || thrown.getCause() instanceof LinkageError) {
                current.part.markUnusable();
                current.driver = null;
            }
        }
        if (Steps.ending() != null) fault = Steps.ending();
        if (fault != null && fault.kind().equals("endless")) current.budget = current.laterBudget;
        channel.reply(reply.toString(), fault, isOutOfMemory(fault));
    }

    private void runProgram(String[] fields) throws Exception {
        Steps.allow(current.budget);
        Written written = fields[1].equals("true") ? new Written() : null;
        Program program = new Program(current.part.freshProgram(), Channel.texts(fields, 3), Channel.bytes(fields[2]), channel.out);
        Tail errors = new Tail();
        System.setErr(new PrintStream(errors, false, UTF_8));
        Fault fault = program.runToEnd(isTyped ? channel : null);
        String files = written == null ? "" : written.sinceThen();
        boolean isClean = program.closeInputs() && empty(new File(".")) && program.activeCount() == 0;
        channel.reply(Channel.encode(errors.toString(UTF_8)) + " " + files, fault, isOutOfMemory(fault) || !isClean);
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
