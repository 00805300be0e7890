package gradehound;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.*;

/** Calls with plain values, written as assignment/generated/value.ts describes: hears the tests', and makes others. */
public final class Calls implements Driver {
    private static final int MOST_CHARACTERS = 20_000;
    private static final int DEEPEST = 20;
    private static final Map<Class<?>, String> SCALARS = Map.of(Integer.class, "int", Long.class, "long",
            Double.class, "float", String.class, "str", Character.class, "char", Boolean.class, "bool");
    /** Looking at the stack is slow, and most calls are the work's own. */
    private static int looksLeft = 100_000;

    private final Student student;

    public Calls(Student student) {
        this.student = student;
    }

    /** Put at the start of each of the reference's methods. Reports the call if a test made it. */
    public static void heard(String name, Object[] arguments) {
        if (looksLeft <= 0) return;
        looksLeft--;
        String caller = StackWalker.getInstance().walk(frames -> frames.skip(2).findFirst()).orElseThrow().getClassName();
        if (TestFile.isTests(caller)) TestRun.called(written(name, Arrays.asList(arguments)));
    }

    /** Replies with the result, and then the arguments as the call left them. */
    @Override
    public void answer(String request, StringBuilder reply) throws Throwable {
        Iterator<String> words = Arrays.asList(request.split(" ")).iterator();
        String[] head = words.next().split("#");
        List<Object> arguments = itemsIn(words, head[1]);
        for (Method method : student.type().getDeclaredMethods()) {
            if (!method.getName().equals(head[0]) || !method.trySetAccessible()) continue;
            Object target = Modifier.isStatic(method.getModifiers()) ? null : student.constructor().newInstance();
            try {
                reply.append(written("answer", Arrays.asList(method.invoke(target, arguments.toArray()), arguments)));
                return;
            } catch (IllegalArgumentException takesOthers) {
                // Another method of that name may take these.
            }
        }
        throw new Mismatch(student.type().getSimpleName() + " has no method " + head[0] + " that takes these arguments.");
    }

    private static String written(String kind, List<Object> values) {
        StringBuilder text = new StringBuilder();
        write(kind, values, text, 0);
        return text.length() < MOST_CHARACTERS ? text.substring(1) : "other:";
    }

    private static void write(String kind, Collection<?> items, StringBuilder text, int depth) {
        text.append(' ').append(kind).append('#').append(items.size());
        for (Object item : items) {
            if (text.length() < MOST_CHARACTERS) write(item, text, depth + 1);
        }
    }

    private static void write(Object value, StringBuilder text, int depth) {
        String scalar = value == null ? "none" : SCALARS.get(value.getClass());
        if (scalar != null) text.append(' ').append(scalar).append(':').append(Channel.encode(String.valueOf(value)));
        else if (depth > DEEPEST) text.append(" other:");
        else if (value instanceof Set<?> set) write("set", set, text, depth);
        else if (value instanceof Collection<?> list) write("list", list, text, depth);
        else if (value instanceof Map<?, ?> map) write("map", map.entrySet(), text, depth);
        else if (value instanceof Map.Entry<?, ?> pair) write("pair", Arrays.asList(pair.getKey(), pair.getValue()), text, depth);
        else if (value.getClass().isArray()) {
            List<Object> items = new ArrayList<>();
            for (int i = 0; i < Math.min(Array.getLength(value), MOST_CHARACTERS); i++) items.add(Array.get(value, i));
            write(value.getClass().getName(), items, text, depth);
        } else text.append(" other:").append(Channel.encode(value.getClass().getSimpleName()));
    }

    private static List<Object> itemsIn(Iterator<String> words, String count) throws ClassNotFoundException {
        List<Object> items = new ArrayList<>();
        for (int left = Integer.parseInt(count); left > 0; left--) items.add(read(words));
        return items;
    }

    private static Object read(Iterator<String> words) throws ClassNotFoundException {
        String word = words.next();
        if (word.contains(":")) return scalar(word.split(":", -1));
        String[] head = word.split("#");
        List<Object> items = itemsIn(words, head[1]);
        if (head[0].equals("set")) return new HashSet<>(items);
        if (head[0].equals("map")) {
            Map<Object, Object> map = new HashMap<>();
            for (Object pair : items) map.put(((List<?>) pair).get(0), ((List<?>) pair).get(1));
            return map;
        }
        if (!head[0].startsWith("[")) return items;
        Object array = Array.newInstance(Class.forName(head[0]).getComponentType(), items.size());
        for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
        return array;
    }

    private static Object scalar(String[] word) {
        String text = Channel.text(word[1]);
        return switch (word[0]) {
            case "int" -> (Object) Integer.valueOf(text);
            case "long" -> (Object) Long.valueOf(text);
            case "float" -> (Object) Double.valueOf(text);
            case "bool" -> (Object) Boolean.valueOf(text);
            case "char" -> (Object) text.charAt(0);
            case "str" -> text;
            default -> null;
        };
    }
}
