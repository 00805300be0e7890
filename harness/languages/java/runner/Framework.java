package gradehound;

import java.util.List;
import java.util.Set;

/** One version of JUnit. The classes in ../frameworks are compiled against the assignment's own jars. */
interface Framework {
    /** Runs those tests of these classes that are its kind, or only those of them whose ids are given. */
    void run(List<Class<?>> classes, Set<String> ids, TestRun run);
}
