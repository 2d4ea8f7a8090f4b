package maze;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A temporary folder with a copy of the program's classes, and a folder in it for each run. */
final class Workspace implements AutoCloseable {
    final Program program;
    final boolean isRewritten;
    /** The method whose calls are watched, or null. */
    final MoveMethod method;
    private final Path folder;
    private boolean usesPreview;
    private int runs;

    Workspace(Program program, boolean isRewritten) throws IOException {
        this.program = program;
        this.isRewritten = isRewritten;
        Map<String, byte[]> classes = new TreeMap<>(program.project.testerClasses);
        for (ClassFile each : program.project.classes.values()) classes.put(each.name, each.bytes);
        Rewriter rewriter = isRewritten ? new Rewriter(program) : null;
        method = isRewritten ? rewriter.method : null;
        if (isRewritten) classes.putAll(rewriter.classes);
        folder = Files.createTempDirectory("maze-tester").toRealPath();
        writeJar(classes);
    }

    private void writeJar(Map<String, byte[]> classes) throws IOException {
        try (ZipOutputStream jar = new ZipOutputStream(
                new BufferedOutputStream(Files.newOutputStream(folder.resolve("program.jar"))))) {
            jar.setLevel(Deflater.NO_COMPRESSION);
            for (Map.Entry<String, byte[]> each : classes.entrySet()) {
                usesPreview |= ClassFile.usesPreview(each.getValue());
                jar.putNextEntry(new ZipEntry(each.getKey().concat(".class")));
                jar.write(each.getValue());
            }
        }
    }

    /** A new, empty working folder. The folder above it is for the run's job and its report. */
    synchronized Path newWorkingFolder() throws IOException {
        return Files.createDirectories(folder.resolve(String.valueOf(++runs)).resolve("project"));
    }

    /**
     * The command that runs the program in a working folder. Its paths are relative, because
     * Windows garbles any letter of an argument that is not in the system's code page.
     */
    List<String> command() {
        List<String> classPath = new ArrayList<>();
        Collections.addAll(classPath, "../../program.jar", ".");
        for (File entry : program.project.classPath) classPath.add(entry.getPath());
        List<String> command = new ArrayList<>();
        Collections.addAll(command, new File(System.getProperty("java.home"), "bin/java").getPath(),
                "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx512m",
                "-Dfile.encoding=UTF-8", "-Djava.awt.headless=true");
        if (usesPreview) command.add("--enable-preview");
        if (method != null) command.add("-Xss2m"); // A watched call takes twice the usual stack.
        Collections.addAll(command, "-cp", String.join(File.pathSeparator, classPath),
                Child.class.getName(), program.main);
        return command;
    }

    @Override
    public void close() {
        delete(folder.toFile());
    }

    static void delete(File file) {
        File[] inside = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        if (inside != null) {
            for (File each : inside) delete(each);
        }
        file.delete();
    }
}
