package maze;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Keeps the files that a program opens inside its working folder. A path loses its leading folders
 * until what is left is in there, so C:\Users\me\maze.txt becomes ./maze.txt.
 */
final class Places {
    private static final int MOST_NOTED = 10;

    /** The paths that could work only on their author's computer. */
    private static final Set<String> replaced = new LinkedHashSet<>();
    private static boolean openedAFile;

    /** Whatever file a dot program looks for, the maze is in it. */
    static String toRead(String path) {
        String place = toWrite(path);
        openedAFile = true;
        if (!Child.job.has("dot maze") || new File(place).exists()) return place;
        try (OutputStream out = new FileOutputStream(place)) {
            out.write(Child.job.text("dot maze").getBytes(UTF_8));
        } catch (IOException notAName) {
            // The program finds that out when it opens the file, as it would without the tester.
        }
        return place;
    }

    static String toWrite(String path) {
        String home = System.getProperty("user.dir");
        String own = path.startsWith(home) ? ".".concat(path.substring(home.length())) : path;
        String rest = own.replace('\\', '/');
        boolean hasBackslashes = File.separatorChar != '\\' && !rest.equals(own);
        if (!hasBackslashes && isInside(rest)) return path;
        // A dot program is free to keep its maze in a folder of its project.
        if (hasBackslashes || leadsOutside(rest) || !Child.job.has("dot maze")) note(own);
        while (!rest.isEmpty() && !isInside(rest)) {
            rest = rest.contains("/") ? rest.substring(rest.indexOf('/') + 1) : "";
        }
        return "./".concat(rest);
    }

    private static boolean isInside(String path) {
        File folder = new File(path).getParentFile();
        return !leadsOutside(path) && (folder == null || folder.isDirectory());
    }

    private static boolean leadsOutside(String path) {
        boolean goesUp = "/".concat(path).concat("/").contains("/../");
        return goesUp || path.startsWith("/") || path.startsWith("~/") || path.indexOf(':') == 1;
    }

    private static void note(String path) {
        synchronized (Child.screen) { // The watchdog may be writing the report.
            if (replaced.size() < MOST_NOTED) replaced.add(path);
        }
    }

    static void addTo(Fields report) {
        report.put("paths", String.join("\0", replaced)).put("opened a file", openedAFile);
    }
}
