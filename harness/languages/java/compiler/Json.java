package gradehound.compiler;

import java.util.Base64;
import java.util.List;
import java.util.Map;

/** The JDK has no JSON writer. Bytes become base64. */
final class Json {
    private Json() {}

    static StringBuilder write(Object value, StringBuilder out) {
        String comma = "";
        if (value instanceof Map<?, ?> map) {
            out.append('{');
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                write(entry.getValue(), write(entry.getKey(), out.append(comma)).append(':'));
                comma = ",";
            }
            return out.append('}');
        }
        if (value instanceof List<?> list) {
            out.append('[');
            for (Object element : list) {
                write(element, out.append(comma));
                comma = ",";
            }
            return out.append(']');
        }
        if (value instanceof byte[] bytes) return out.append('"').append(Base64.getEncoder().encodeToString(bytes)).append('"');
        if (!(value instanceof String text)) return out.append(value);
        out.append('"');
        for (char letter : text.toCharArray()) {
            if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\') out.append(letter);
            else out.append("\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
        }
        return out.append('"');
    }
}
