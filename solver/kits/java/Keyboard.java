package maze;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * Types what a person would: a file's name, or only Enter if the program has paused. It gives one
 * line at a time. Given more, a Scanner would keep it from the next Scanner.
 */
final class Keyboard extends InputStream {
    /** After this many in a row with nothing printed, Enter is not what the program wants. */
    private static final int MOST_ENTERS = 100;

    final StringBuilder typed = new StringBuilder();
    private final List<String> names = new ArrayList<>();
    private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);
    private int enters, printedBefore;

    Keyboard() {
        names.add(Child.job.text("name"));
        if (Child.job.has("then")) names.add(Child.job.text("then"));
    }

    @Override
    public int read() {
        if (line.available() == 0) type();
        return line.read();
    }

    @Override
    public int read(byte[] into, int start, int most) {
        if (line.available() == 0) type();
        return line.read(into, start, most);
    }

    private void type() {
        String answer = answer().concat("\n");
        byte[] bytes = answer.getBytes(UTF_8);
        if (!Child.screen.isFull()) typed.append(answer);
        Child.screen.keep(bytes, 0, bytes.length);
        line = new ByteArrayInputStream(bytes);
    }

    private String answer() {
        String prompt = Child.screen.prompt();
        boolean isForName = Text.containsAny(prompt, "file", "name");
        boolean isForEnter =
                Text.containsAny(prompt, "press", "hit ", "enter to") || prompt.endsWith("#");
        boolean asks = isForName || prompt.endsWith(":") || prompt.endsWith("?");
        boolean pauses = isForEnter || Child.job.has("dot maze") && !asks;
        if (!names.isEmpty() && (isForName || prompt.isEmpty() || !pauses)) {
            Child.screen.forgetPrompt();
            return names.remove(0);
        }
        enters = Child.screen.printed == printedBefore ? enters + 1 : 1;
        printedBefore = Child.screen.printed;
        if (!pauses || enters > MOST_ENTERS) Child.stop("input", "");
        return "";
    }
}
