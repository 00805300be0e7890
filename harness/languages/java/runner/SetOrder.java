package gradehound;

import java.lang.reflect.Field;
import sun.misc.Unsafe;

/** Fixes the iteration order of Set.of and Map.of, which each JVM seeds from the clock. Lookups are unaffected. */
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
