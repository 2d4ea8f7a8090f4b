package maze;

import static java.nio.charset.StandardCharsets.*;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.nio.file.Path; // Named in full, or a Path or a List of your own would take its place.
import java.util.*;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.*;
import java.util.regex.*;
import java.util.zip.*;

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
    /** One that keeps printing may be pausing between frames, so it gets this many times longer. */
    static final int WHILE_PRINTING = 30;
    /** Printing is endless past this many bytes. An endless recursion overflows its stack first. */
    static final int MOST_BYTES = 16 << 20;
    static final boolean DOT = Test.ASSIGNMENT.equals("dot");

    public static void main(String[] args) throws Exception {
        Path results = Paths.get("results.zip").toAbsolutePath();
        Files.deleteIfExists(results); // An old one could be sent by mistake.
        Program program = new Program();
        System.out.printf("Running %s on the %s mazes.%n", program.main, Test.ASSIGNMENT);
        String all = json("{'version': 1, 'assignment': %s, 'main': %s, 'runs': [%s]}",
                quote(Test.ASSIGNMENT), quote(program.main), String.join(",\n", runAll(program)));
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(results))) {
            zip.putNextEntry(new ZipEntry("maze-tester.json"));
            zip.write(all.getBytes(UTF_8));
        }
        System.out.println("Now give this file to /check in Discord, or to maze check:");
        System.out.println(results);
    }

    /** Runs the first maze alone and then the others, a few at a time. Gives each run as JSON. */
    static List<String> runAll(Program program) throws Exception {
        int atOnce = Math.min(4, Runtime.getRuntime().availableProcessors());
        ExecutorService pool = Executors.newWorkStealingPool(atOnce);
        Map<Test, Future<Run>> started = new HashMap<>();
        List<String> runs = new ArrayList<>();
        for (Test test : Test.ALL) {
            System.out.printf("%s of %s: %s%n", runs.size() + 1, Test.ALL.length, test.name);
            Run run = runs.isEmpty() ? firstRun(program, test) : started.get(test).get();
            runs.add(run.toJson());
            if (run.ending.equals("timeout")) {
                System.out.printf("    It was stopped after %s seconds.%n", run.seconds);
                program.patience = Math.max(1, PATIENCE / 4); // It may well hang on every maze.
            }
            for (Test next : Arrays.asList(Test.ALL).subList(runs.size(), Test.ALL.length)) {
                started.computeIfAbsent(next, key -> pool.submit(() -> new Run(program, next)));
            }
        }
        return runs;
    }

    /** Learns how the program wants its maze, and whether the tester can run it at all. */
    static Run firstRun(Program program, Test test) throws Exception {
        Run run = DOT ? firstDotRun(program, test) : new Run(program, test);
        boolean didNothing = DOT ? run.firstFrame("X") == null : run.written.isEmpty();
        refuseIf(run.console.contains("HeadlessException")
                || didNothing && program.code.contains("javax/swing/J"),
                "Your program opens a dialog or a window, so make it use the console instead.");
        boolean hasMenu = findAll("(file|name|path|maze|txt|^$)", run.question).isEmpty()
                || !findAll("(\\b\\d\\b|number|y/n)", run.question).isEmpty();
        refuseIf(didNothing && hasMenu, "Your program has a menu or a question that the tester "
                + "can't answer, so make it ask for nothing but the maze file's name.");
        if (DOT && !didNothing) checkStart(run.text.replace(" ", ""), run.firstFrame("X"));
        return run;
    }

    /** Until the program prints the maze, tries a name that it looked for, then a spaced file. */
    static Run firstDotRun(Program program, Test test) throws Exception {
        Run run = new Run(program, test);
        List<String> wanted = findAll("(?:FileNotFound|NoSuchFile)Exception: (.+?)( \\(.*)?\\R",
                run.console.replace(run.folder + File.separator, ""));
        if (run.firstFrame("") == null && !wanted.isEmpty()) {
            refusePathIf(new File(wanted.get(0)).isAbsolute(), wanted.get(0));
            program.places.addAll(wanted);
            run = new Run(program, test);
        }
        if (run.firstFrame("") != null) return run;
        program.wantsSpaces = true;
        Run spaced = new Run(program, test);
        program.wantsSpaces = spaced.firstFrame("") != null
                || run.ending.equals("crash") && !spaced.ending.equals("crash");
        return program.wantsSpaces ? spaced : run;
    }

    /** Start values that were left from another maze put the first X elsewhere on the border. */
    static void checkStart(String maze, String frame) {
        String[] rows = maze.split("\\R");
        if (rows.length < 3 || !rows[0].startsWith("#") || !rows[2].startsWith(".")) return;
        int width = rows[0].length(), mark = frame.indexOf('X'), x = mark % width, y = mark / width;
        boolean onBorder = x == 0 || y == 0 || x == width - 1 || y == rows.length - 1;
        refuseIf(onBorder && mark == frame.lastIndexOf('X') && !(x == 0 && y == 2),
                "Your program starts at x=%s, y=%s, so set its start values back to the "
                + "handout's: x=0, y=2, with the hand at x=0, y=3.", x, y);
    }

    static void refusePathIf(boolean isAbsolute, String path) {
        refuseIf(isAbsolute, "Your program opens %s, which is a place on one computer, so make it "
                + "open the maze by its name alone, as in maze.txt.", path);
    }

    /** Ends the tester with a sentence that says what to change. */
    static void refuseIf(boolean cannotRun, String sentence, Object... values) {
        if (!cannotRun) return;
        System.err.println(String.format(sentence, values));
        System.exit(2);
    }

    /** The student's program, as their editor compiled it. */
    static final class Program {
        /** In a class file, each name and string follows a 1, a 0 and its length. */
        static final String WORD = "(?s)\1\0.";
        static final String ABSOLUTE = "([A-Za-z]:[/\\\\]|/(Users|home|Volumes|mnt|tmp)/)[ -~]*";
        /** Eclipse and NetBeans put this in a class that has errors, in place of its code. */
        static final String BROKEN = "Unresolved compilation|Uncompilable";
        /** What the assignment's own program tends to mention, with the surest sign first. */
        static final String[] SIGNS = DOT ? new String[] {"java/[a-z/]+/File", "make_?[Mm]ove"}
                : new String[] {"java/[a-z/]+/File", "\1\0\2in", "\\.solved"};

        final Map<String, String> classFiles = new TreeMap<>();
        /** The names under which a dot program may look for its maze. */
        final List<String> places = new ArrayList<>(Arrays.asList("maze.txt", "src/maze.txt"));
        final String main, code;
        String classPath = ".";
        boolean wantsSpaces;
        volatile int patience = PATIENCE;

        Program() throws IOException {
            for (String property : new String[] {"jdk.module.path", "java.class.path"}) {
                for (String entry : System.getProperty(property, "").split(File.pathSeparator)) {
                    if (!entry.isEmpty() && new File(entry).exists()) addClasses(entry);
                }
            }
            main = chooseMain();
            code = codeOf(main, new ArrayList<>());
            for (String path : findAll(WORD + "(" + ABSOLUTE + ")", code)) refusePathIf(true, path);
            // One that begins with a slash, like "/src/maze.txt", gets joined to a folder's name.
            places.addAll(findAll(WORD + "[/\\\\]*([\\w ./\\\\-]{1,99}\\.txt)", code));
        }

        void addClasses(String entry) throws IOException {
            Path folder = Paths.get(entry).toRealPath();
            classPath += File.pathSeparator + folder;
            for (Path file : everythingIn(folder)) {
                String name = nameIn(folder, file).replace('/', '.').replaceFirst("\\.class$", "");
                if (!file.toString().endsWith(".class") || name.contains("MazeTester")) continue;
                classFiles.put(name, new String(Files.readAllBytes(file), ISO_8859_1));
            }
        }

        String chooseMain() {
            List<String> mains = new ArrayList<>(classFiles.keySet());
            mains.removeIf(name -> Child.mainOf(name) == null || !MAIN_CLASS.isEmpty()
                    && !("." + name).endsWith("." + MAIN_CLASS));
            refuseIf(mains.isEmpty(), "The tester found no class with a main method, so check that "
                    + "your program has one, compiles, and is in the same project as the tester.");
            for (String sign : SIGNS) {
                Pattern wanted = Pattern.compile(sign + "|" + BROKEN);
                prefer(mains, name -> wanted.matcher(codeOf(name, new ArrayList<>())).find());
            }
            prefer(mains, name -> name.matches("(.*\\.)?(Solver|Program5Demo)"));
            prefer(mains, name -> !name.contains("Test"));
            List<String> rivals = new ArrayList<>(mains);
            prefer(mains, name -> rivals.stream().noneMatch(rival -> uses(rival, name)));
            refuseIf(mains.size() > 1, "Your program could start from %s, so put the right one in "
                    + "MAIN_CLASS, at the top of MazeTester.java.", String.join(" or ", mains));
            return mains.get(0);
        }

        /** Keeps only the names that pass the test, unless none does. */
        static void prefer(List<String> names, java.util.function.Predicate<String> test) {
            if (names.stream().anyMatch(test)) names.removeIf(test.negate());
        }

        boolean uses(String user, String used) {
            String word = "\1\0" + (char) used.length() + used.replace('.', '/');
            return !user.equals(used) && classFiles.get(user).contains(word);
        }

        /** A class's file, joined to those of all the student's classes that it leads to. */
        String codeOf(String name, List<String> seen) {
            seen.add(name);
            String joined = classFiles.get(name);
            for (String other : classFiles.keySet()) {
                if (!seen.contains(other) && uses(name, other)) joined += codeOf(other, seen);
            }
            return joined;
        }
    }

    /** One run of the program on one maze, in a Java process and a folder of its own. */
    static final class Run {
        final Test test, then;
        final String text;
        final Path scratch = Files.createTempDirectory("maze-tester").toRealPath();
        final Path folder = Files.createDirectory(scratch.resolve("project"));
        final Map<Path, String> given = new HashMap<>();
        final List<String> written = new ArrayList<>();
        String ending, seconds, question, typed, console;
        int status;
        boolean cut;

        Run(Program program, Test test) throws Exception {
            this.test = test;
            Test good = Arrays.stream(Test.ALL).filter(t -> !t.isBad).findFirst().orElse(null);
            then = test.isBad && !DOT ? good : null;
            text = DOT ? respace(test.text, program.wantsSpaces) : test.text;
            for (String name : DOT ? program.places : Arrays.asList(test.name)) give(name, text);
            if (then != null) give(then.name, then.text);
            long size = text == null ? 0 : text.replace(" ", "").length();
            // A walk can have many frames a cell.
            int room = (int) Math.min(MOST_BYTES, 250_000 + 8 * size * (DOT ? size : 1));
            launch(program, program.patience, room);
            for (Path file : everythingIn(folder)) {
                if (Files.isRegularFile(file)) keepIfWritten(file, room);
            }
            for (Path file : everythingIn(scratch)) file.toFile().delete();
            refuseIf(ending == null, "Java stopped before the tester could record %s, so run the "
                    + "tester again, and tell your course's staff if this repeats.", test.name);
            refuseIf(!findAll("(ClassNotFoundException|" + Program.BROKEN + ")", console).isEmpty(),
                    "Your program doesn't compile, so fix the errors that your editor shows.");
        }

        void give(String name, String maze) throws IOException {
            Path file = folder.resolve(name).normalize();
            if (maze == null || !file.startsWith(scratch)) return; // "../../maze.txt" is outside.
            Files.createDirectories(file.getParent());
            Files.write(file, maze.getBytes(UTF_8));
            given.put(file, maze);
        }

        void launch(Program program, int patience, int room) throws Exception {
            Path report = scratch.resolve("report");
            Process child = new ProcessBuilder(System.getProperty("java.home") + "/bin/java",
                    "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx512m",
                    "-Dfile.encoding=UTF-8", "-Djava.awt.headless=true", "-Duser.home=" + folder,
                    "-cp", program.classPath, Child.class.getName(),
                    program.main, Test.ASSIGNMENT, "" + report, "" + patience, "" + room,
                    DOT ? "maze.txt" : test.name, then == null ? "-" : then.name)
                    .directory(folder.toFile()).redirectError(new File(report + ".log")).start();
            child.getOutputStream().close();
            // The child stops itself in time. This limit is for one that is too broken to do so.
            child.waitFor(2L * WHILE_PRINTING * patience, TimeUnit.SECONDS);
            status = child.destroyForcibly().waitFor();
            if (report.toFile().length() == 0) return;
            String[] parts = new String(Files.readAllBytes(report), UTF_8).split("\0", 6);
            ending = parts[0];
            seconds = parts[1];
            cut = Boolean.parseBoolean(parts[2]);
            question = parts[3];
            typed = parts[4];
            console = parts[5].replaceAll("\tat .*(MazeTester|\\.reflect\\.).*\\R", "");
        }

        void keepIfWritten(Path file, int room) throws IOException {
            byte[] bytes = Files.readAllBytes(file);
            String now = new String(bytes, 0, Math.min(bytes.length, room), UTF_8);
            if (now.equals(given.get(file))) return;
            written.add(json("%s: %s", quote(nameIn(folder, file)), quote(now)));
            cut |= bytes.length > room;
        }

        /** The cells of the first printed copy of the maze that has this mark in it, or null. */
        String firstFrame(String mark) {
            String cells = text.replaceAll("\\s", "").replaceFirst("(.{999}).*", "$1"); // Enough.
            String frame = cells.replaceAll("[^#]", ".").replace("#", "[#X]").replace(".", "[^#]");
            return findAll("(" + frame + ")", console.replaceAll("[\\s,\\[\\]]", "")).stream()
                    .filter(found -> found.contains(mark)).findFirst().orElse(null);
        }

        String toJson() {
            return json("{'maze': %s, 'text': %s, 'then': %s, 'typed': %s, 'console': %s, "
                    + "'files': {%s}, 'cut': %s, 'ending': %s, 'status': %s, 'seconds': %s}",
                    quote(test.name), quote(text), quote(then == null ? null : then.name),
                    quote(typed), quote(console), String.join(", ", written), cut, quote(ending),
                    status, seconds);
        }
    }

    /**
     * Stands in for the editor's console, in the process where the program runs. It is started
     * for every maze, so it avoids lambdas, patterns and + on strings, which are slow to load.
     */
    static final class Child extends OutputStream {
        final ByteArrayOutputStream kept = new ByteArrayOutputStream();
        final StringBuilder typed = new StringBuilder(), lastLine = new StringBuilder();
        final List<String> names;
        final String reportFile;
        final boolean dot;
        final int patience, room;
        String question = "";
        int printed, enters, ticks, quietTicks; // A tick is a tenth of a second.
        boolean atLineStart;

        Child(String[] args) {
            dot = args[1].equals("dot");
            reportFile = args[2];
            patience = 10 * Integer.parseInt(args[3]);
            room = Integer.parseInt(args[4]);
            names = new ArrayList<>(Arrays.asList(args[5], args[6]));
            names.remove("-");
        }

        public static void main(String[] args) throws Exception {
            Child child = new Child(args);
            System.setOut(new PrintStream(child, false, "UTF-8"));
            System.setErr(new PrintStream(child, false, "UTF-8"));
            System.setIn(new BufferedInputStream(child.new Keyboard())); // It can be closed.
            Runtime.getRuntime().addShutdownHook(new Thread() { // System.exit runs this too.
                @Override public void run() { child.report("exit", ""); }
            });
            Thread watcher = new Thread() {
                @Override public void run() { child.watch(); }
            };
            watcher.setDaemon(true);
            watcher.start();
            try {
                call(mainOf(args[0]));
            } catch (InvocationTargetException | LinkageError thrown) {
                StringWriter trace = new StringWriter().append("Exception in thread \"main\" ");
                Throwable crash = thrown instanceof Error ? thrown : thrown.getCause();
                crash.printStackTrace(new PrintWriter(trace));
                child.stop("crash", trace.toString());
            }
        }

        /** A class's main method, or null. Since Java 25 it may be as bare as void main(). */
        static Method mainOf(String name) {
            try {
                Class<?> type = Class.forName(name, false, Child.class.getClassLoader());
                Method found = null;
                for (Method each : type.getDeclaredMethods()) {
                    Class<?>[] takes = each.getParameterTypes();
                    if (!each.getName().equals("main")) continue;
                    if (takes.length == 1 && takes[0] == String[].class) return each;
                    if (takes.length == 0) found = each;
                }
                return found;
            } catch (ClassNotFoundException | LinkageError stale) {
                return null;
            }
        }

        static void call(Method main) throws ReflectiveOperationException {
            Object self = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
                constructor.setAccessible(true);
                self = constructor.newInstance();
            }
            main.setAccessible(true);
            main.invoke(self, main.getParameterCount() == 0 ? null : new Object[] {new String[0]});
        }

        /** Keeps the limits, and ends this process if the tester has been stopped. */
        void watch() {
            try (OutputStream tester = new FileOutputStream(FileDescriptor.out)) {
                while (true) {
                    Thread.sleep(100);
                    tester.write(0); // This fails once nobody is at the other end.
                    for (File file : new File(".").listFiles()) {
                        if (file.length() > MOST_BYTES) stop("flood", "");
                    }
                    synchronized (this) {
                        boolean isLate = ++ticks >= WHILE_PRINTING * patience;
                        if (++quietTicks >= patience || isLate) stop("timeout", "");
                    }
                }
            } catch (IOException | InterruptedException stopped) {
                Runtime.getRuntime().halt(1);
            }
        }

        @Override
        public synchronized void write(int b) {
            quietTicks = enters = 0;
            if (printed < room) kept.write(b);
            if (++printed > MOST_BYTES) stop("flood", "");
            if (b > ' ' && atLineStart) lastLine.setLength(0);
            if (b > ' ' || b == '\n') atLineStart = b == '\n';
            if (b >= ' ' && lastLine.length() < 200) lastLine.append((char) b);
        }

        /** What a person would type now: a file's name, or only Enter if the program has paused. */
        synchronized byte[] type() {
            String prompt = lastLine.toString().trim().toLowerCase(Locale.ROOT), line = "\n";
            boolean isForName = prompt.contains("file") || prompt.contains("name");
            boolean isForEnter = prompt.contains("press") || prompt.contains("hit ")
                    || prompt.contains("enter to") || prompt.endsWith("#");
            boolean asks = isForName || prompt.endsWith(":") || prompt.endsWith("?");
            boolean pauses = isForEnter || dot && !asks;
            if (!isForEnter && (dot || question.isEmpty())) question = prompt;
            if (!names.isEmpty() && (isForName || prompt.isEmpty() || !pauses)) {
                line = names.remove(0).concat(line);
                lastLine.setLength(0);
            } else if (!pauses || ++enters > 100) { // After that many, Enter is not what it wants.
                stop("input", "");
            }
            byte[] bytes = line.getBytes(UTF_8);
            if (printed < room) kept.write(bytes, 0, bytes.length);
            if (printed < room) typed.append(line);
            return bytes;
        }

        /** Gives one line at a time. Given more, a Scanner would keep it from the next Scanner. */
        final class Keyboard extends InputStream {
            InputStream line = new ByteArrayInputStream(new byte[0]);

            @Override
            public int read(byte[] into, int start, int most) throws IOException {
                if (line.available() == 0) line = new ByteArrayInputStream(type());
                return line.read(into, start, most);
            }

            @Override
            public int read() throws IOException {
                if (line.available() == 0) line = new ByteArrayInputStream(type());
                return line.read();
            }
        }

        synchronized void stop(String ending, String stackTrace) {
            report(ending, stackTrace);
            Runtime.getRuntime().halt(1);
        }

        /** Writes the parts that Run.launch reads. */
        synchronized void report(String ending, String stackTrace) {
            String console = new String(kept.toByteArray(), UTF_8);
            if (printed > room) console = console.substring(0, console.lastIndexOf('\n') + 1);
            String parts = String.join("\0", ending, String.valueOf(ticks / 10),
                    String.valueOf(printed > room), question, typed, console.concat(stackTrace));
            try (OutputStream out = new FileOutputStream(reportFile)) {
                out.write(parts.getBytes(UTF_8));
            } catch (IOException unwritten) {
                Runtime.getRuntime().halt(1);
            }
        }
    }

    /** The maze with one space between its cells, or with none. */
    static String respace(String maze, boolean spaced) {
        String bare = maze.replace(" ", ""), wide = bare.replaceAll("(.)(?=.)", "$1 ");
        boolean isSpaced = wide.equals(maze.replaceAll("(?m) +$", ""));
        return isSpaced == spaced ? maze : spaced ? wide : bare;
    }

    /** What the pattern's first group matches, each time that the text has the pattern. */
    static List<String> findAll(String pattern, String text) {
        List<String> found = new ArrayList<>();
        for (Matcher m = Pattern.compile(pattern).matcher(text); m.find();) found.add(m.group(1));
        return found;
    }

    static String json(String shape, Object... values) {
        return String.format(shape.replace('\'', '"'), values);
    }

    /** The text as JSON writes it. */
    static String quote(String text) {
        if (text == null) return "null";
        StringBuilder json = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            int escape = "\"\\\n\r".indexOf(c);
            if (escape >= 0) json.append('\\').append("\"\\nr".charAt(escape));
            else if (c < ' ') json.append(String.format("\\u%04x", (int) c));
            else json.append(c);
        }
        return json.append('"').toString();
    }

    /** A folder and all that is in it, innermost first. */
    static Path[] everythingIn(Path folder) throws IOException {
        return Files.walk(folder).sorted(Comparator.reverseOrder()).toArray(Path[]::new);
    }

    static String nameIn(Path folder, Path file) {
        return folder.relativize(file).toString().replace(File.separator, "/");
    }

    /** A maze file. With no text there is no such file. A good one's name follows a bad one's. */
    static final class Test {
        final String name, text;
        final boolean isBad;

        Test(String name, boolean isBad, String... pieces) {
            this.name = name;
            this.isBad = isBad;
            text = pieces.length == 0 ? null : String.join("", pieces);
        }

        // BEGIN KIT: the assignment and its mazes are filled in here.
        static final String ASSIGNMENT = "corridor";
        static final Test[] ALL = {};
        // END KIT
    }
}
