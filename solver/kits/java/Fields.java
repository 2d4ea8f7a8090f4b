package maze;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Named values in a file. The tester gives a run its job this way, and gets its report. */
final class Fields {
    private final Map<String, String> values = new HashMap<>();

    /** A value of null or false is left out. */
    Fields put(String name, Object value) {
        if (value == null || value.equals(false)) return this;
        values.put(name, value instanceof int[] ? Json.of(value) : value.toString());
        return this;
    }

    boolean has(String name) {
        return values.containsKey(name);
    }

    /** The value, or "" if there is none. */
    String text(String name) {
        return values.getOrDefault(name, "");
    }

    int number(String name) {
        return Integer.parseInt(text(name));
    }

    /** The name for one of several values: "maze" and 2 give "maze2". */
    static String numbered(String name, int number) {
        return name.concat(String.valueOf(number));
    }

    /** The numbers in a text such as "[0, 2, 0, 3]". */
    static int[] numbers(String list) {
        if (list.length() <= "[]".length()) return new int[0];
        String[] words = list.substring(1, list.length() - 1).split(",");
        int[] numbers = new int[words.length];
        for (int i = 0; i < words.length; i++) numbers[i] = Integer.parseInt(words[i].trim());
        return numbers;
    }

    void write(File file) throws IOException {
        try (DataOutputStream out =
                new DataOutputStream(new BufferedOutputStream(new FileOutputStream(file)))) {
            out.writeInt(values.size());
            for (Map.Entry<String, String> field : values.entrySet()) {
                byte[] value = field.getValue().getBytes(UTF_8);
                out.writeUTF(field.getKey());
                out.writeInt(value.length);
                out.write(value);
            }
        }
    }

    static Fields read(File file) throws IOException {
        Fields fields = new Fields();
        try (DataInputStream in =
                new DataInputStream(new BufferedInputStream(new FileInputStream(file)))) {
            for (int left = in.readInt(); left > 0; left--) {
                String name = in.readUTF();
                byte[] value = new byte[in.readInt()];
                in.readFully(value);
                fields.put(name, new String(value, UTF_8));
            }
        }
        return fields;
    }
}
