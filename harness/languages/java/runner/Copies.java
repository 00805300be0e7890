package gradehound;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** Compares the student's objects field by field, and makes copies that differ in one field. */
final class Copies {
    /** Large, and a multiple of no usual unit, so that rounding does not hide it. */
    private static final int SHIFT = 1009;

    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                for (Field field : owner.getDeclaredFields()) {
                    if (Modifier.isStatic(field.getModifiers())) continue;
                    // Part of its state is in a library class, which we cannot read.
                    if (!field.trySetAccessible()) return List.of();
                    fields.add(field);
                }
            }
            return fields;
        }
    };

    private Copies() {}

    /** Takes two objects of one class, or one and null. Runs no student code, so two lists always differ. */
    static boolean differ(Object one, Object other) {
        try {
            for (Field field : FIELDS.get(one.getClass())) {
                if (other == null) return true;
                Object a = field.get(one);
                Object b = field.get(other);
                if (a != b && !(shifted(a) != null && a.equals(b))) return true;
            }
        } catch (IllegalAccessException | LinkageError unreadable) {
            // Assume that they do not differ.
        }
        return false;
    }

    /** A blank object, and for each field a copy that differs in that alone. None if they cannot be made. */
    static List<Object> unlike(Object original) {
        List<Field> fields = FIELDS.get(original.getClass());
        List<Object> copies = new ArrayList<>();
        try {
            copies.add(blank(original.getClass()));
            for (int changed = 0; changed < fields.size(); changed++) {
                Object[] values = new Object[fields.size()];
                for (int i = 0; i < values.length; i++) values[i] = fields.get(i).get(original);
                boolean lacksText = values[changed] == null && fields.get(changed).getType().isInstance("");
                values[changed] = shifted(lacksText ? "" : values[changed]);
                copies.add(make(original.getClass(), fields, values));
            }
            return copies;
        } catch (ReflectiveOperationException | RuntimeException | LinkageError refused) {
            return List.of();
        }
    }

    /** A different value of the same primitive or String type. Null for any other type. */
    private static Object shifted(Object value) {
        if (value instanceof Integer number) return number + SHIFT;
        if (value instanceof Long number) return number + SHIFT;
        if (value instanceof Double number) return number + SHIFT;
        if (value instanceof Float number) return number + SHIFT;
        if (value instanceof Short number) return (short) (number + SHIFT);
        if (value instanceof Byte number) return (byte) (number + SHIFT);
        if (value instanceof Character letter) return (char) (letter + 1);
        if (value instanceof Boolean truth) return !truth;
        return value instanceof String text ? "x" + text + "x" : null;
    }

    private static Object make(Class<?> type, List<Field> fields, Object[] values) throws ReflectiveOperationException {
        if (type.isRecord()) {
            Constructor<?> constructor = type.getDeclaredConstructor(fields.stream().map(Field::getType).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            return constructor.newInstance(values);
        }
        Object copy = blank(type);
        for (int i = 0; i < values.length; i++) fields.get(i).set(copy, values[i]);
        return copy;
    }

    private static Object blank(Class<?> type) throws ReflectiveOperationException {
        Field unsafe = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        unsafe.setAccessible(true);
        return unsafe.getType().getMethod("allocateInstance", Class.class).invoke(unsafe.get(null), type);
    }
}
