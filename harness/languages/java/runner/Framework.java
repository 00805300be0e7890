package gradehound;

import java.util.List;
import java.util.Set;

/** One version of JUnit. The classes in ../frameworks are compiled against the assignment's own jars. */
interface Framework {
    /** Runs the tests in these classes that belong to this framework. If {@code ids} is not empty, only those. */
    void run(List<Class<?>> classes, Set<String> ids, TestRun run);
}
