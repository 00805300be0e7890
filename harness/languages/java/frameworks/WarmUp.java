package gradehound;

import java.io.FileDescriptor;

/** Runs a few tests of our own, so that JUnit's classes go into the class-data archive and every JVM starts faster. */
final class WarmUp {
    /** Takes the names of classes that are tests, or are Runnable. */
    public static void main(String[] names) throws Exception {
        JdkWarmUp.main(new String[] {"warm-up.txt"});
        for (String name : names) {
            if (Class.forName(name).getDeclaredConstructor().newInstance() instanceof Runnable warmUp) warmUp.run();
        }
        TestFile file = new TestFile(new String[] {"", String.join(",", names), "", ""});
        new TestRun(new Channel(FileDescriptor.out), new String[] {"", "1", ":1", "false", ""}).run(file);
    }
}
