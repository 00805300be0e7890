import gradehound.Driver;
import gradehound.Mismatch;
import gradehound.Student;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** requests.ts describes the requests and the replies. */
public class KDTreeDriver implements Driver {
    private static final int MOST_AXES = 20;

    private final Student student;
    private final Map<String, Object> trees = new HashMap<>();

    public KDTreeDriver(Student student) {
        this.student = student;
    }

    @Override
    public void answer(String request, StringBuilder reply) throws Throwable {
        String[] words = request.split(" ");
        String call = words[0];
        if (call.equals("new")) {
            trees.put(words[1], student.constructor(int.class).newInstance(Integer.parseInt(words[2])));
            return;
        }
        Object tree = trees.get(words[1]);
        if (tree == null) throw new Mismatch("The tree could not be made.");
        // Each method is looked for when it is called, so that a missing one costs only its own marks.
        if (call.equals("insert")) {
            Method insert = student.method(void.class, call, int[].class, String.class, Object.class);
            for (int i = 2; i < words.length; i += 3) {
                insert.invoke(tree, key(words[i]), words[i + 1], value(words[i + 2]));
            }
        } else if (call.equals("range")) {
            Method range = student.method(List.class, call, int[].class, int[].class);
            for (int i = 2; i < words.length; i += 2) {
                describe(call, range.invoke(tree, key(words[i]), key(words[i + 1])), reply);
            }
        } else {
            describe(call, student.method(List.class, call).invoke(tree), reply);
        }
    }

    private static int[] key(String text) {
        String[] coordinates = text.split(",");
        int[] key = new int[coordinates.length];
        for (int axis = 0; axis < key.length; axis++) key[axis] = Integer.parseInt(coordinates[axis]);
        return key;
    }

    private static Object value(String text) {
        return text.startsWith("'") ? text.substring(1) : Double.valueOf(text);
    }

    private static void describe(String call, Object list, StringBuilder reply) throws Throwable {
        if (list == null) {
            reply.append("null\t");
            return;
        }
        for (Object item : (List<?>) list) {
            if (!(item instanceof Entry<?> entry) || !isKey(entry.key)) {
                throw new Mismatch(call + "() must return the supplied Entry objects, each with its key.");
            }
            for (int axis = 0; axis < entry.key.length; axis++) {
                reply.append(axis == 0 ? "" : ",").append(entry.key[axis]);
            }
            appendWord(entry.id, reply);
            appendWord(entry.value, reply);
            if (call.equals("entries")) appendWord(entry.depth, reply);
            reply.append('\t');
        }
    }

    private static boolean isKey(int[] key) {
        return key != null && key.length > 0 && key.length <= MOST_AXES;
    }

    private static void appendWord(Object value, StringBuilder reply) {
        reply.append(' ');
        for (char c : String.valueOf(value).toCharArray()) reply.append(Character.isWhitespace(c) ? '\u2423' : c);
    }
}
