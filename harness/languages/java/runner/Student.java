package gradehound;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** One part of the student's work, in a class loader of its own. */
public final class Student {
    private final String part;
    private final Class<?> type;
    private final List<Method> methods = new ArrayList<>();

    Student(String part, Class<?> type) {
        this.part = part;
        this.type = type;
    }

    public String part() {
        return part;
    }

    public Class<?> type() {
        return type;
    }

    /** Another class of the work, in the entry's package, such as an exception that it must throw. */
    public Class<?> type(String name) {
        try {
            String pkg = type.getPackageName();
            return type.getClassLoader().loadClass(pkg.isEmpty() ? name : pkg + "." + name);
        } catch (ClassNotFoundException missing) {
            throw new Mismatch(type.getSimpleName() + " needs the class " + name + ", and uses none of that name.");
        }
    }

    public Constructor<?> constructor(Class<?>... parameters) {
        List<String> found = new ArrayList<>();
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (takes(constructor, parameters)) return constructor;
            found.add(signature(type.getSimpleName(), constructor.getParameterTypes()));
        }
        throw mismatch("the constructor " + signature(type.getSimpleName(), parameters), found);
    }

    /** If {@code returns} is void, a method with any return type is accepted. */
    public Method method(Class<?> returns, String name, Class<?>... parameters) {
        if (methods.isEmpty()) {
            for (Class<?> owner = type; owner != null && owner != Object.class; owner = owner.getSuperclass()) {
                methods.addAll(Arrays.asList(owner.getDeclaredMethods()));
            }
        }
        for (Method method : methods) {
            boolean resultFits = returns == void.class || returns.isAssignableFrom(method.getReturnType());
            if (method.getName().equals(name) && resultFits && takes(method, parameters)) return method;
        }
        List<String> found = new ArrayList<>();
        for (Method method : methods) {
            String head = method.getReturnType().getSimpleName() + " " + method.getName();
            if (!method.isSynthetic()) found.add(signature(head, method.getParameterTypes()));
        }
        List<String> namesakes = found.stream().filter(one -> one.contains(" " + name + "(")).toList();
        if (!namesakes.isEmpty()) found.retainAll(namesakes);
        throw mismatch("the method " + signature(returns.getSimpleName() + " " + name, parameters), found);
    }

    void runMain(String[] args) throws ReflectiveOperationException {
        Method main = findMain();
        main.setAccessible(true);
        Object target = Modifier.isStatic(main.getModifiers()) ? null : constructor().newInstance();
        if (main.getParameterCount() == 0) main.invoke(target);
        else main.invoke(target, (Object) args);
    }

    /** Newer JDKs also start a main that is not static, or takes no arguments. */
    private Method findMain() {
        try {
            return method(void.class, "main", String[].class);
        } catch (Mismatch mismatch) {
            try {
                return method(void.class, "main");
            } catch (Mismatch again) {
                throw mismatch;
            }
        }
    }

    private static boolean takes(Executable member, Class<?>[] parameters) {
        return Arrays.equals(member.getParameterTypes(), parameters) && member.trySetAccessible();
    }

    private Mismatch mismatch(String expected, List<String> found) {
        found.sort(null);
        String has = found.isEmpty() ? "none" : String.join(", ", found);
        return new Mismatch(type.getSimpleName() + " needs " + expected + ". Found: " + has + ".");
    }

    private static String signature(String head, Class<?>[] parameters) {
        StringJoiner text = new StringJoiner(", ", head + "(", ")");
        for (Class<?> parameter : parameters) text.add(parameter.getSimpleName());
        return text.toString();
    }
}
