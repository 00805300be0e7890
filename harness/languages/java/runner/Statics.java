package gradehound;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Map;
import java.util.Set;

/**
 * Checks whether a case left every static field at its initial value. If so, the next case can reuse the classes, which
 * the JVM has JIT-compiled by now. When in doubt, the answer is false.
 */
final class Statics {
    private static final int DEEPEST = 6;
    private static final Set<Class<?>> VALUES = Set.of(String.class, Integer.class, Long.class, Short.class, Byte.class,
            Character.class, Boolean.class, Double.class, Float.class);

    private Statics() {}

    /** {@code unused} holds the same classes, initialised but never run. */
    static boolean areUntouched(Classes used, Classes unused) {
        try {
            for (Class<?> type : used.defined()) {
                for (Field field : type.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers())) continue;
                    Object value = read(field, null);
                    boolean staysPut = Modifier.isFinal(field.getModifiers()) || value == null || VALUES.contains(value.getClass());
                    Field twin = unused.loadClass(type.getName()).getDeclaredField(field.getName());
                    if (!staysPut || !alike(value, read(twin, null), 0)) return false;
                }
            }
            return true;
        } catch (Throwable doubt) {
            return false;
        }
    }

    private static Object read(Field field, Object owner) throws IllegalAccessException {
        field.setAccessible(true);
        return field.get(owner);
    }

    private static boolean alike(Object a, Object b, int depth) throws ReflectiveOperationException {
        if (a == null || b == null || (a == b && a instanceof Enum)) return a == b;
        Class<?> type = a.getClass();
        if (VALUES.contains(type)) return a.equals(b);
        if (depth == DEEPEST || !type.getName().equals(b.getClass().getName())) return false;
        if (type.isArray()) {
            for (int i = 0; i < Array.getLength(a); i++) {
                if (!alike(Array.get(a, i), Array.get(b, i), depth + 1)) return false;
            }
            return Array.getLength(a) == Array.getLength(b);
        }
        if (type.getClassLoader() instanceof Classes) return fieldsAlike(a, b, type, b.getClass(), depth + 1);
        if (a instanceof Collection<?> all) return alike(all.toArray(), ((Collection<?>) b).toArray(), depth);
        return a instanceof Map<?, ?> map
                && alike(map.keySet(), ((Map<?, ?>) b).keySet(), depth)
                && alike(map.values(), ((Map<?, ?>) b).values(), depth);
    }

    private static boolean fieldsAlike(Object a, Object b, Class<?> type, Class<?> twin, int depth)
            throws ReflectiveOperationException {
        if (type == Enum.class) return ((Enum<?>) a).ordinal() == ((Enum<?>) b).ordinal();
        if (!(type.getClassLoader() instanceof Classes)) return type == Object.class || type == Record.class;
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers())) continue;
            if (!alike(read(field, a), read(twin.getDeclaredField(field.getName()), b), depth)) return false;
        }
        return fieldsAlike(a, b, type.getSuperclass(), twin.getSuperclass(), depth);
    }
}
