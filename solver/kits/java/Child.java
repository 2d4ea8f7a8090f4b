package maze;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/**
 * The process in which the program runs. It does one job and writes one report.
 *
 * It is started for every maze, so it and the classes that it uses avoid lambdas, patterns and +
 * on strings, which are slow to load.
 */
final class Child {
    /** Files in the folder above the working folder. */
    static final String JOB = "job", REPORT = "report";

    static Fields job;
    static Screen screen;
    static Keyboard keyboard;
    static ClassLoader loader = Child.class.getClassLoader();
    private static Watchdog watchdog;
    private static String mainClass;

    public static void main(String[] args) throws IOException {
        mainClass = args[0];
        job = Fields.read(new File("..", JOB));
        screen = new Screen(job.number("room"));
        watchdog = new Watchdog(job.number("patience"));
        System.setProperty("user.home", System.getProperty("user.dir"));
        Runtime.getRuntime().addShutdownHook(new Thread() { // System.exit runs this too.
            @Override
            public void run() {
                report("exit", "");
            }
        });
        watchdog.start();
        runProgram();
    }

    static void runProgram() {
        watchdog.program = Thread.currentThread();
        keyboard = new Keyboard();
        screen.forgetPrompt();
        System.setOut(new PrintStream(screen)); // Its encoding is the default, which is UTF-8.
        System.setErr(new PrintStream(screen));
        System.setIn(new BufferedInputStream(keyboard)); // It can be closed, like the real one.
        try {
            call(mainOf(loader.loadClass(mainClass)));
        } catch (InvocationTargetException thrown) {
            stop("crash", Traces.of(thrown.getCause()));
        } catch (LinkageError | ReflectiveOperationException unloadable) {
            stop("crash", Traces.of(unloadable));
        }
    }

    private static Method mainOf(Class<?> type) throws NoSuchMethodException {
        try {
            return type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException bare) {
            return type.getDeclaredMethod("main");
        }
    }

    private static void call(Method main) throws ReflectiveOperationException {
        Object self = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            self = constructor.newInstance();
        }
        String[] arguments = {};
        if (job.has("name is an argument")) arguments = new String[] {job.text("name")};
        main.setAccessible(true);
        main.invoke(self, main.getParameterCount() == 0 ? null : new Object[] {arguments});
    }

    /** Ends the run here and now. The crash is a stack trace, or "". */
    static void stop(String ending, String crash) {
        synchronized (screen) {
            report(ending, crash);
            Runtime.getRuntime().halt(1);
        }
    }

    private static void report(String ending, String crash) {
        synchronized (screen) {
            Fields report = new Fields()
                    .put("ending", ending)
                    .put("seconds", watchdog.seconds())
                    .put("printed", Traces.withoutTheTester(screen.text()))
                    .put("cut", screen.isFull())
                    .put("typed", keyboard.typed)
                    .put("crash", crash);
            Places.addTo(report);
            Calls.addTo(report);
            try {
                report.write(new File("..", REPORT));
            } catch (IOException unwritten) {
                Runtime.getRuntime().halt(1);
            }
        }
    }
}
