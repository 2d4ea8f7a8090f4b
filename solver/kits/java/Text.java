package maze;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;

/** Small jobs with text that Java 8 has no method for. */
final class Text {
    static boolean containsAny(String text, String... words) {
        for (String word : words) {
            if (text.contains(word)) return true;
        }
        return false;
    }

    static String beginningOf(File file, int mostBytes) throws IOException {
        byte[] bytes = new byte[(int) Math.min(file.length(), mostBytes)];
        try (DataInputStream in = new DataInputStream(new FileInputStream(file))) {
            in.readFully(bytes);
        }
        return new String(bytes, UTF_8);
    }
}
