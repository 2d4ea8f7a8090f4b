package maze;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The class files that the student's editor has built, wherever it keeps them. */
final class Project {
    /** The folders and libraries that Java looks in for classes. */
    final Set<File> classPath = new LinkedHashSet<>();
    /** The student's classes and the tester's own, by names such as maze/Solver. */
    final Map<String, ClassFile> classes = new TreeMap<>();
    final Map<String, byte[]> testerClasses = new TreeMap<>();

    Project() {
        ClassLoader loader = MazeTester.class.getClassLoader();
        if (loader.getClass().getName().startsWith("com.sun.tools.javac.")) {
            throw new Refusal("Started as a .java file, the tester can't see your program, so "
                    + "compile them both with \"javac -d bin *.java maze/*.java\" in your src "
                    + "folder, and then run \"java -cp bin maze.MazeTester\".");
        }
        for (File entry : entries(loader)) {
            boolean isNew = entry.exists() && classPath.add(entry.getAbsoluteFile());
            if (isNew && entry.isDirectory()) addFolder(entry, "");
        }
    }

    /** BlueJ loads a project with a loader of its own, so the class path alone is not enough. */
    private static List<File> entries(ClassLoader loader) {
        List<File> entries = new ArrayList<>();
        CodeSource source = MazeTester.class.getProtectionDomain().getCodeSource();
        if (source != null) addFile(source.getLocation(), entries);
        if (loader instanceof URLClassLoader) {
            for (URL url : ((URLClassLoader) loader).getURLs()) addFile(url, entries);
        }
        for (String property : new String[] {"jdk.module.path", "java.class.path"}) {
            for (String entry : System.getProperty(property, "").split(File.pathSeparator)) {
                if (!entry.isEmpty()) entries.add(new File(entry));
            }
        }
        return entries;
    }

    private static void addFile(URL url, List<File> entries) {
        if (url == null) return;
        try {
            entries.add(new File(url.toURI()));
        } catch (URISyntaxException | IllegalArgumentException notEscaped) {
            entries.add(new File(url.getPath()));
        }
    }

    private void addFolder(File folder, String prefix) {
        File[] files = folder.listFiles();
        if (files == null) return; // It can't be read, so Java loads nothing from it either.
        for (File file : files) {
            String path = prefix.concat(file.getName());
            if (path.endsWith(".class")) {
                addClass(file, path.substring(0, path.length() - ".class".length()));
            } else if (file.isDirectory() && !Files.isSymbolicLink(file.toPath())) {
                addFolder(file, path.concat("/"));
            }
        }
    }

    /**
     * A class goes by the name that is inside its file. On a disk that ignores case, the packages
     * Maze and maze share one folder, so the folder's name may differ from it in case.
     */
    private void addClass(File file, String path) {
        String tester = ClassFile.nameOf(MazeTester.class);
        try {
            byte[] bytes = Files.readAllBytes(file.toPath());
            if (path.regionMatches(true, 0, tester, 0, tester.length())) {
                testerClasses.putIfAbsent(tester.concat(path.substring(tester.length())), bytes);
                return;
            }
            ClassFile found = new ClassFile(bytes);
            boolean belongsHere = found.name.equalsIgnoreCase(path);
            if (belongsHere && !path.contains("MazeTester")) classes.putIfAbsent(found.name, found);
        } catch (IOException | RuntimeException unreadable) {
            // If the program needs this class, Java still finds it on the class path.
        }
    }
}
