package gradehound;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Loads classes from memory. A new one starts with every static field afresh. */
class Classes extends ClassLoader {
    private final Map<String, byte[]> code;
    private final List<Class<?>> defined = new ArrayList<>();

    Classes(Map<String, byte[]> code, ClassLoader parent) {
        super(parent);
        this.code = code;
    }

    /** From "name,base64,name,base64". */
    static Map<String, byte[]> listed(String list) {
        Map<String, byte[]> classes = new HashMap<>();
        String[] pieces = list.split(",");
        for (int i = 0; i + 1 < pieces.length; i += 2) classes.put(pieces[i], Channel.bytes(pieces[i + 1]));
        return classes;
    }

    /** Its own classes come first, so a student's class may share a name with the driver. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = code.get(name);
        if (bytes == null) return getParent().loadClass(name);
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) return loaded;
        loaded = defineClass(name, bytes, 0, bytes.length);
        defined.add(loaded);
        return loaded;
    }

    synchronized List<Class<?>> defined() {
        return List.copyOf(defined);
    }
}
