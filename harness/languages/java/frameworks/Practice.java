package gradehound;

import java.io.FileDescriptor;

/** Runs a few tests of our own, so that the classes that JUnit loads are archived and every JVM starts with them. */
final class Practice {
    /** Takes the names of classes that are tests, or are Runnable. */
    public static void main(String[] names) throws Exception {
        Everyday.main(new String[] {"everyday.txt"});
        for (String name : names) {
            if (Class.forName(name).getDeclaredConstructor().newInstance() instanceof Runnable practice) practice.run();
        }
        TestFile file = new TestFile(new String[] {"", String.join(",", names), "", ""});
        new TestRun(new Channel(FileDescriptor.out), new String[] {"", "1", "1", "false", ""}).run(file);
    }
}
