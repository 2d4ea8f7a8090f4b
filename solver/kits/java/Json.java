package maze;

import java.util.Arrays;
import java.util.List;

/** A JSON object, written one key at a time. */
final class Json {
    private static final String ESCAPED = "\"\\\n\r\t", ESCAPES = "\"\\nrt";

    private final StringBuilder json = new StringBuilder();

    /** A value that is JSON already. Anything but a String is written as it prints itself. */
    static Object written(String json) {
        return new StringBuilder(json);
    }

    static String of(Object value) {
        StringBuilder json = new StringBuilder();
        write(value, json);
        return json.toString();
    }

    /** How many characters this one becomes in a JSON string. */
    static int widthOf(char c) {
        return ESCAPED.indexOf(c) >= 0 ? 2 : c < ' ' ? 6 : 1;
    }

    Json put(String key, Object value) {
        if (json.length() > 0) json.append(", ");
        write(key, json);
        write(value, json.append(": "));
        return this;
    }

    private static void write(Object value, StringBuilder json) {
        if (value instanceof String) {
            quote((String) value, json);
        } else if (value instanceof int[]) {
            json.append(Arrays.toString((int[]) value));
        } else if (value instanceof List) {
            String separator = "";
            json.append('[');
            for (Object item : (List<?>) value) {
                write(item, json.append(separator));
                separator = ",\n";
            }
            json.append(']');
        } else {
            json.append(value);
        }
    }

    private static void quote(String text, StringBuilder json) {
        json.append('"');
        for (char c : text.toCharArray()) {
            int escape = ESCAPED.indexOf(c);
            if (escape >= 0) json.append('\\').append(ESCAPES.charAt(escape));
            else if (c >= ' ') json.append(c);
            else json.append(c < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(c));
        }
        json.append('"');
    }

    @Override
    public String toString() {
        return new StringBuilder("{").append(json).append('}').toString();
    }
}
