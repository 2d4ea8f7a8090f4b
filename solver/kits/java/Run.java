package maze;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;

/** One run of the program on one maze, in a Java process and a folder of its own. */
final class Run {
    private static final String DOT_FILE = "maze.txt";
    /** What Java throws at a class that the tester has rewritten badly. */
    private static final String[] REJECTED = {"java.lang.VerifyError", "java.lang.ClassFormatError",
        "java.lang.NoSuchMethodError", "java.lang.IncompatibleClassChangeError"};

    final Test test;
    /** The file as the program got it. */
    final String text;
    /** The good maze whose name is typed after a bad one's, or null. */
    private final Test then;
    private final Allowance allowance;
    private final Path folder;
    private final Map<String, String> given = new HashMap<>();
    private final Map<String, String> written = new TreeMap<>();
    private final Fields report;
    private int status;
    private boolean hasAHugeFile;

    Run(Workspace workspace, Test test, Habits habits) throws IOException, InterruptedException {
        this(workspace, test, habits, new ArrayList<>());
    }

    /** With probes, of which the test is the first, the program does not walk. See Probing. */
    private Run(Workspace workspace, Test test, Habits habits, List<Test> probes)
            throws IOException, InterruptedException {
        this.test = test;
        text = habits.fileFor(test);
        then = test.isBad && !Kit.IS_DOT ? firstGoodTest() : null;
        allowance = new Allowance(test);
        folder = workspace.newWorkingFolder();
        giveFiles(workspace.program);
        job(workspace.method, habits, probes).write(folder.resolveSibling(Child.JOB).toFile());
        report = launch(workspace.command());
        collectFiles(folder.toFile(), "");
        Workspace.delete(folder.getParent().toFile());
        checkThatItRan(workspace.isRewritten);
    }

    /** Every probe, as JSON. If one ends its process, the ones after it get a new process. */
    static List<Json> probes(Workspace workspace, Habits habits)
            throws IOException, InterruptedException {
        List<Json> done = new ArrayList<>();
        while (done.size() < Kit.PROBES.length) {
            List<Test> left = Arrays.asList(Kit.PROBES).subList(done.size(), Kit.PROBES.length);
            Run run = new Run(workspace, left.get(0), habits, left);
            for (int i = 0; i < run.report.number("probes"); i++) {
                done.add(run.asProbe(i, habits.fileFor(left.get(i))));
            }
        }
        return done;
    }

    private static Test firstGoodTest() {
        for (Test test : Kit.TESTS) {
            if (!test.isBad) return test;
        }
        return null;
    }

    private void giveFiles(Program program) throws IOException {
        if (!Kit.IS_DOT) {
            give(test.name, text);
            if (then != null) give(then.name, then.text);
            return;
        }
        give(DOT_FILE, text);
        give("src/" + DOT_FILE, text);
        // Places sees no file that is opened as a resource, or by a class that is not rewritten.
        for (ClassFile each : program.classes) {
            String itsPackage = each.name.substring(0, each.name.lastIndexOf('/') + 1);
            for (String name : each.pool.texts()) {
                if (!name.endsWith(".txt") || !name.matches("/?([\\w-]+/)*[\\w-]+\\.txt")) continue;
                give(name.startsWith("/") ? name.substring(1) : name, text);
                if (!name.startsWith("/")) give(itsPackage.concat(name), text);
            }
        }
    }

    private void give(String name, String maze) throws IOException {
        Path file = folder.resolve(name).normalize();
        if (maze == null || !file.startsWith(folder) || given.put(name, maze) != null) return;
        Files.createDirectories(file.getParent());
        Files.write(file, maze.getBytes(UTF_8));
    }

    private Fields job(MoveMethod method, Habits habits, List<Test> probes) {
        Fields job = new Fields()
                .put("patience", MazeTester.PATIENCE)
                .put("room", allowance.room)
                .put("name", Kit.IS_DOT ? DOT_FILE : test.name)
                .put("name is an argument", habits.takesArgument)
                .put("then", then == null ? null : then.name)
                .put("dot maze", Kit.IS_DOT ? text : null);
        if (method == null) return job;
        job.put("class", method.owner.javaName())
                .put("method", method.name)
                .put("first int", method.firstInt)
                .put("relays", String.join(" ", method.relays));
        for (int i = 0; i < probes.size(); i++) {
            job.put(Fields.numbered("maze", i), habits.fileFor(probes.get(i)));
            job.put(Fields.numbered("states", i), habits.statesFor(probes.get(i)));
        }
        if (habits.ownStart == null || test.states.length == 0) return job;
        return job.put("own start", habits.ownStart).put("start", habits.statesFor(test));
    }

    private Fields launch(List<String> command) throws IOException, InterruptedException {
        Process child = new ProcessBuilder(command).directory(folder.toFile())
                .redirectError(folder.resolveSibling("log").toFile()).start();
        try {
            child.getOutputStream().close();
            // The child stops itself in time. This limit is for one that is too broken to do so.
            child.waitFor(2L * Watchdog.WHILE_PRINTING * MazeTester.PATIENCE, TimeUnit.SECONDS);
        } finally {
            status = child.destroyForcibly().waitFor();
        }
        try {
            return Fields.read(folder.resolveSibling(Child.REPORT).toFile());
        } catch (IOException unwritten) {
            throw new Refusal("Java stopped before the tester could record " + test.name
                    + ", so run the tester again, and tell your course's staff if this repeats.");
        }
    }

    private void collectFiles(File parent, String prefix) throws IOException {
        File[] files = parent.listFiles();
        for (File file : files == null ? new File[0] : files) {
            String name = prefix.concat(file.getName());
            if (Files.isSymbolicLink(file.toPath())) continue;
            if (file.isDirectory()) collectFiles(file, name.concat("/"));
            if (!file.isFile()) continue;
            String now = Text.beginningOf(file, allowance.room);
            if (now.equals(Kit.IS_DOT ? text : given.get(name))) continue;
            written.put(name, now);
            hasAHugeFile |= file.length() > allowance.room;
        }
    }

    private void checkThatItRan(boolean isRewritten) {
        String crash = report.text("crash"), console = console();
        if (isRewritten && Text.containsAny(console, REJECTED)) throw new Rewriter.Failure(null);
        if (Text.containsAny(console, Program.BROKEN) || crash.contains("ClassNotFoundException")) {
            throw new Refusal(
                    "Your program doesn't compile, so fix the errors that your editor shows.");
        }
        if (console.contains("java.awt.HeadlessException")) {
            throw new Refusal(
                    "Your program opens a dialog or a window, so make it use the console instead.");
        }
    }

    String console() {
        return report.text("printed").concat(report.text("crash"));
    }

    String ending() {
        return report.text("ending");
    }

    int seconds() {
        return report.number("seconds");
    }

    boolean openedAFile() {
        return report.has("opened a file");
    }

    List<String> paths() {
        String paths = report.text("paths");
        return paths.isEmpty() ? new ArrayList<>() : Arrays.asList(paths.split("\0"));
    }

    Object firstCall() {
        return report.has("first call") ? Json.written(report.text("first call")) : null;
    }

    int[] firstArguments() {
        return Fields.numbers(report.text("first arguments"));
    }

    Json toJson() {
        String printed = report.text("printed"), crash = report.text("crash");
        String typed = report.text("typed");
        boolean cut = report.has("cut") || hasAHugeFile;
        boolean wasStopped = ending().equals("timeout") || ending().equals("flood");
        if (cut || wasStopped || crash.contains("StackOverflowError")) {
            printed = allowance.ofARunaway(printed);
            typed = allowance.ofARunaway(typed);
            crash = Traces.shortened(crash);
            cut |= printed.length() + crash.length() < console().length();
        }
        Json files = new Json();
        for (Map.Entry<String, String> file : written.entrySet()) {
            String whole = file.getValue();
            String kept = hasAHugeFile || wasStopped ? allowance.ofARunaway(whole) : whole;
            cut |= kept.length() < whole.length();
            files.put(file.getKey(), kept);
        }
        return new Json()
                .put("maze", test.name)
                .put("text", text)
                .put("then", then == null ? null : then.name)
                .put("typed", typed)
                .put("console", printed.concat(crash))
                .put("files", files)
                .put("cut", cut)
                .put("ending", ending())
                .put("status", status)
                .put("seconds", seconds());
    }

    private Json asProbe(int number, String maze) {
        String opening = Fields.numbered("opening", number);
        boolean wasTried = report.has(opening);
        String tries = wasTried ? report.text(Fields.numbered("tries", number)) : "[]";
        return new Json()
                .put("text", maze)
                .put("opening", allowance.ofARunaway(wasTried ? report.text(opening) : console()))
                .put("tries", Json.written(tries));
    }
}
