package maze;

import java.io.BufferedReader;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;

/** Stands in for System.console(), which Java gives only to a program in a real terminal. */
public final class Terminal implements Flushable {
    private static final PrintWriter writer = new PrintWriter(Child.screen, true);

    private final BufferedReader reader = new BufferedReader(new InputStreamReader(Child.keyboard));

    public String readLine() throws IOException {
        flush();
        return reader.readLine();
    }

    public String readLine(String format, Object... values) throws IOException {
        return format(format, values).readLine();
    }

    public Terminal format(String format, Object... values) {
        writer.format(format, values);
        return this;
    }

    public Terminal printf(String format, Object... values) {
        return format(format, values);
    }

    public Reader reader() {
        return reader;
    }

    public PrintWriter writer() {
        return writer;
    }

    @Override
    public void flush() {
        writer.flush();
    }
}
