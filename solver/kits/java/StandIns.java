package maze;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/**
 * What a rewritten program uses in place of the parts of Java that would tie it to one computer,
 * or keep it waiting. The Rewriter finds them by reflection.
 *
 * A method is named after the one that it replaces and that one's class, so sleepThread stands in
 * for Thread.sleep. A public class stands in for the one that it extends.
 */
public final class StandIns {
    public static void sleepThread(long milliseconds) {}

    public static void sleepThread(long milliseconds, int nanoseconds) {}

    public static void sleepTimeUnit(TimeUnit unit, long time) {}

    public static void exitSystem(int status) {
        Probing.endAnyTry();
        System.exit(status);
    }

    public static Terminal consoleSystem() {
        return new Terminal();
    }

    public static Process startProcessBuilder(ProcessBuilder builder) throws IOException {
        return clears(String.join(" ", builder.command())) ? new Finished() : builder.start();
    }

    public static Process execRuntime(Runtime runtime, String command) throws IOException {
        return execRuntime(runtime, command.trim().split("\\s+"));
    }

    public static Process execRuntime(Runtime runtime, String[] command) throws IOException {
        return clears(String.join(" ", command)) ? new Finished() : runtime.exec(command);
    }

    /** Whether a command is one that clears the screen, on Windows or elsewhere. */
    private static boolean clears(String command) {
        String words = " ".concat(command.trim().toLowerCase(Locale.ROOT)).replace('/', ' ');
        return words.endsWith(" cls") || words.endsWith(" clear");
    }

    public static Path getPaths(String first, String[] more) {
        String path = first;
        for (String name : more) path = path.isEmpty() ? name : String.join("/", path, name);
        return Paths.get(Places.toRead(path));
    }

    public static Path ofPath(String first, String[] more) {
        return getPaths(first, more);
    }

    public static Path resolvePath(Path folder, String name) {
        return getPaths(folder.toString(), new String[] {name});
    }

    public static final class LocalFile extends File {
        private static final long serialVersionUID = 1;

        public LocalFile(String path) {
            super(Places.toRead(path));
        }

        public LocalFile(String folder, String name) {
            this(folder == null ? name : String.join("/", folder, name));
        }

        public LocalFile(File folder, String name) {
            this(folder == null ? null : folder.getPath(), name);
        }
    }

    public static final class LocalReader extends FileReader {
        public LocalReader(String path) throws IOException {
            super(Places.toRead(path));
        }

        /** Java 8 has no such constructor. The maze is in UTF-8, which is the default here. */
        public LocalReader(String path, Charset charset) throws IOException {
            this(path);
        }
    }

    public static final class LocalInput extends FileInputStream {
        public LocalInput(String path) throws IOException {
            super(Places.toRead(path));
        }
    }

    public static final class LocalWriter extends FileWriter {
        public LocalWriter(String path) throws IOException {
            super(Places.toWrite(path));
        }

        public LocalWriter(String path, boolean append) throws IOException {
            super(Places.toWrite(path), append);
        }
    }

    public static final class LocalOutput extends FileOutputStream {
        public LocalOutput(String path) throws IOException {
            super(Places.toWrite(path));
        }

        public LocalOutput(String path, boolean append) throws IOException {
            super(Places.toWrite(path), append);
        }
    }

    public static final class LocalPrintWriter extends PrintWriter {
        public LocalPrintWriter(String path) throws IOException {
            super(Places.toWrite(path));
        }

        public LocalPrintWriter(String path, String charset) throws IOException {
            super(Places.toWrite(path), charset);
        }
    }

    public static final class LocalPrintStream extends PrintStream {
        public LocalPrintStream(String path) throws IOException {
            super(Places.toWrite(path));
        }
    }

    /** A command that has ended well, and has printed nothing. */
    private static final class Finished extends Process {
        @Override
        public OutputStream getOutputStream() {
            return new ByteArrayOutputStream();
        }

        @Override
        public InputStream getInputStream() {
            return new ByteArrayInputStream(new byte[0]);
        }

        @Override
        public InputStream getErrorStream() {
            return getInputStream();
        }

        @Override
        public int waitFor() {
            return 0;
        }

        @Override
        public int exitValue() {
            return 0;
        }

        @Override
        public void destroy() {}
    }
}
