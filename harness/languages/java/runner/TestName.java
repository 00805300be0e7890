package gradehound;

import java.util.Collection;
import java.util.List;

/** The id of a test starts with its container's and a slash. A rubric may pick the test by any of its labels. */
record TestName(String id, String title, Collection<String> labels) {
    static TestName ofContainer(String id) {
        return new TestName(id, "", List.of());
    }
}
