package maze;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Takes over at the program's first call, and tries the move method on one state after another.
 * It notes the calls that the method makes, and does not run them.
 *
 * Starting Java is most of a probe's cost, so one process does them all. The program's classes are
 * loaded afresh for each, and so remember nothing of the one before.
 */
final class Probing {
    private static final int MOST_CALLS = 8, MOST_PRINTED = 8000;

    /** Ends a try early. It is an Error, so that a "catch (Exception e)" lets it through. */
    private static final class EndOfTry extends Error {
        private static final long serialVersionUID = 1;
    }

    /** What was printed before the first call, and the tries, for each probe that got so far. */
    private static final List<String> openings = new ArrayList<>();
    private static final List<List<Json>> tries = new ArrayList<>();
    /** The number of the probe that is under way. */
    private static int current;
    /** The calls that have been made in this try, or null if this is not a try. */
    private static List<Json> noted;

    static boolean isInATry() {
        return noted != null;
    }

    static void note(Json call) {
        if (noted.size() == MOST_CALLS) throw new EndOfTry();
        noted.add(call);
    }

    /** A program may exit when it reaches the end, but the tries after that one must go on. */
    static void endAnyTry() {
        if (isInATry()) throw new EndOfTry();
    }

    /** Does this probe, with the first call's other arguments, and the rest. It never returns. */
    static void takeOver(Object self, Object[] arguments) throws Exception {
        int[] states = Fields.numbers(Child.job.text(Fields.numbered("states", current)));
        synchronized (Child.screen) { // The watchdog may be writing the report.
            openings.add(Traces.withoutTheTester(Child.screen.take()));
            tries.add(new ArrayList<>());
        }
        Method method = ownMethod();
        for (int at = 0; at < states.length; at += 4) {
            Json done = tryOnce(method, self, arguments, Arrays.copyOfRange(states, at, at + 4));
            synchronized (Child.screen) {
                tries.get(current).add(done);
            }
        }
        noted = null;
        if (Child.job.has(Fields.numbered("maze", current + 1))) startNext();
        Child.stop("exit", "");
    }

    private static Method ownMethod() throws ReflectiveOperationException {
        String name = Child.job.text("method").concat(Wrapper.OWN);
        Class<?> owner = Child.loader.loadClass(Child.job.text("class"));
        for (Method method : owner.getDeclaredMethods()) {
            if (!method.getName().equals(name)) continue;
            method.setAccessible(true);
            return method;
        }
        throw new NoSuchMethodException(name);
    }

    private static Json tryOnce(Method method, Object self, Object[] arguments, int[] state)
            throws IllegalAccessException {
        for (int i = 0; i < state.length; i++) arguments[Calls.FIRST_INT + i] = state[i];
        noted = new ArrayList<>();
        String crash = null;
        try {
            method.invoke(self, arguments);
        } catch (InvocationTargetException thrown) {
            Throwable cause = thrown.getCause();
            if (!(cause instanceof EndOfTry)) crash = Traces.shortened(Traces.of(cause));
        }
        String printed = Traces.withoutTheTester(Child.screen.take());
        return new Json()
                .put("arguments", state)
                .put("calls", noted)
                .put("printed", printed.substring(0, Math.min(printed.length(), MOST_PRINTED)))
                .put("crash", crash);
    }

    /** The next probe has a thread of its own, so that its stack traces show nothing of this. */
    private static void startNext() throws IOException, InterruptedException {
        String maze = Child.job.text(Fields.numbered("maze", ++current));
        replaceMaze(new File("."), Child.job.text("dot maze"), maze);
        Child.job.put("dot maze", maze);
        Child.loader = freshLoader();
        Thread next = new Thread() {
            @Override
            public void run() {
                Child.runProgram();
            }
        };
        next.start();
        next.join();
    }

    private static void replaceMaze(File file, String old, String maze) throws IOException {
        File[] inside = file.listFiles();
        if (inside != null) {
            for (File each : inside) replaceMaze(each, old, maze);
        } else if (file.isFile() && Text.beginningOf(file, old.length()).equals(old)) {
            Files.write(file.toPath(), maze.getBytes(UTF_8));
        }
    }

    /** A loader that shares the tester's classes, and none of the program's. */
    private static ClassLoader freshLoader() throws IOException {
        String[] entries = System.getProperty("java.class.path").split(File.pathSeparator);
        URL[] urls = new URL[entries.length];
        for (int i = 0; i < urls.length; i++) urls[i] = new File(entries[i]).toURI().toURL();
        ClassLoader shared = Probing.class.getClassLoader();
        return new URLClassLoader(urls, shared.getParent()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                boolean isTheTesters = name.startsWith(MazeTester.class.getName());
                return isTheTesters ? shared.loadClass(name) : super.findClass(name);
            }
        };
    }

    static void addTo(Fields report) {
        report.put("probes", current + 1);
        for (int i = 0; i < openings.size(); i++) {
            report.put(Fields.numbered("opening", i), openings.get(i));
            report.put(Fields.numbered("tries", i), Json.of(tries.get(i)));
        }
    }
}
