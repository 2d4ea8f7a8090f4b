package maze;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Runs your program on each test maze, and writes down what happened in results.zip.
 *
 * Drag this file's folder, maze, into src. Run MazeTester. Then give results.zip to /check,
 * which does the judging. Your program runs in a temporary folder, away from your own files.
 */
public final class MazeTester {
    /** If the tester picks the wrong class, put the right one in the empty quotes: "Solver". */
    static final String MAIN_CLASS = System.getProperty("maze.main", "");
    /** A program is stopped when it has printed nothing for this many seconds. */
    static final int PATIENCE = Integer.getInteger("maze.seconds", 8);

    public static void main(String[] args) throws Exception {
        Path results = Paths.get("results.zip").toAbsolutePath();
        Files.deleteIfExists(results); // An old one could be sent by mistake.
        try {
            Program program = new Program(new Project());
            System.out.println("Running " + program.main + " on the " + Kit.ASSIGNMENT + " mazes.");
            save(Recorder.recordOf(program), results);
        } catch (Refusal refusal) {
            System.err.println(refusal.getMessage());
            System.exit(2);
        }
        System.out.println("Now give this file to /check in Discord, or to maze check:");
        System.out.println(results);
    }

    private static void save(Json record, Path results) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(results))) {
            zip.putNextEntry(new ZipEntry("maze-tester.json"));
            zip.write(record.toString().getBytes(UTF_8));
        }
    }
}
