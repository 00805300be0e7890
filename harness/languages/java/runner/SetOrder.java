package gradehound;

import java.lang.reflect.Field;
import sun.misc.Unsafe;

/** Each JVM draws from the clock the order in which Set.of and Map.of list their elements. Lookups do not use it. */
final class SetOrder {
    private SetOrder() {}

    @SuppressWarnings({"deprecation", "removal"})
    static void fix(int salt) {
        try {
            Field instance = Unsafe.class.getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            Unsafe unsafe = (Unsafe) instance.get(null);
            Class<?> owner = Class.forName("java.util.ImmutableCollections");
            Field start = owner.getDeclaredField("SALT32L");
            Field direction = owner.getDeclaredField("REVERSE");
            unsafe.putLong(owner, unsafe.staticFieldOffset(start), Integer.toUnsignedLong(salt));
            unsafe.putBoolean(owner, unsafe.staticFieldOffset(direction), (salt & 1) == 0);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError inAnotherJdk) {
            // The order is then left as the JVM drew it.
        }
    }
}
