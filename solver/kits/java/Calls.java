package maze;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Sees each call of the move method. In a run, it gives the first call this maze's start values.
 * In a probe it takes over at the first call, and tries the method on one state after another,
 * noting the calls that the method makes and not running them.
 */
public final class Calls {
    private static final int MOST_CALLS = 8, MOST_PRINTED = 8000;

    /** Ends a try early. It is an Error, so that a "catch (Exception e)" lets it through. */
    private static final class EndOfTry extends Error {
        private static final long serialVersionUID = 1;
    }

    private static final List<Json> tries = new ArrayList<>();
    private static int[] arguments, firstArguments;
    private static int firstInt;
    private static Json firstCall;
    private static String opening;
    /** The calls that have been made in this try, or null if this is not a try. */
    private static List<Json> noted;

    /** The wrapper calls this with all of the method's arguments. */
    public static boolean shouldRun(Object self, Object[] all) throws ReflectiveOperationException {
        if (firstCall == null) firstInt = Child.job.number("first int");
        arguments = new int[4];
        for (int i = 0; i < arguments.length; i++) arguments[i] = (Integer) all[firstInt + i];
        if (noted != null) {
            if (noted.size() == MOST_CALLS) throw new EndOfTry();
            noted.add(thisCall());
            return false;
        }
        if (firstCall != null) return true;
        firstCall = thisCall();
        firstArguments = arguments;
        if (Child.job.has("tries")) probe(self, all, Fields.numbers(Child.job.text("tries")));
        // A program that finds each entrance by itself has other values here, and keeps them.
        if (Arrays.equals(arguments, Fields.numbers(Child.job.text("own start")))) {
            arguments = Fields.numbers(Child.job.text("start"));
        }
        return true;
    }

    /** One of the four ints with which the method is to run. */
    public static int argument(int index) {
        return arguments[index];
    }

    /** A program may exit when it reaches the end, but the tries after that one must go on. */
    static void endAnyTry() {
        if (noted != null) throw new EndOfTry();
    }

    private static Json thisCall() {
        StackTraceElement[] stack = new Throwable().getStackTrace();
        List<String> relays = Arrays.asList(Child.job.text("relays").split(" "));
        int depth = 3; // Before the caller come this method, shouldRun and the wrapper.
        while (relays.contains(stack[depth].getMethodName())) depth++;
        String file = stack[depth].getFileName();
        return new Json()
                .put("arguments", arguments)
                .put("file", file == null ? stack[depth].getClassName() : file)
                .put("line", Math.max(0, stack[depth].getLineNumber()));
    }

    private static void probe(Object self, Object[] all, int[] states)
            throws ReflectiveOperationException {
        opening = Traces.withoutTheTester(Child.screen.take());
        Method method = ownMethod();
        for (int at = 0; at < states.length; at += 4) {
            int[] state = Arrays.copyOfRange(states, at, at + 4);
            for (int i = 0; i < state.length; i++) all[firstInt + i] = state[i];
            Json done = tryOnce(method, self, all, state);
            synchronized (Child.screen) { // The watchdog may be writing the report.
                tries.add(done);
            }
        }
        Child.stop("exit", "");
    }

    private static Json tryOnce(Method method, Object self, Object[] all, int[] state)
            throws IllegalAccessException {
        noted = new ArrayList<>();
        String crash = null;
        try {
            method.invoke(self, all);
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

    private static Method ownMethod() throws ReflectiveOperationException {
        String name = Child.job.text("method").concat(Wrapper.OWN);
        for (Method method : Class.forName(Child.job.text("class")).getDeclaredMethods()) {
            if (!method.getName().equals(name)) continue;
            method.setAccessible(true);
            return method;
        }
        throw new NoSuchMethodException(name);
    }

    static void addTo(Fields report) {
        report.put("first call", firstCall)
                .put("first arguments", firstArguments)
                .put("opening", opening)
                .put("tries", Json.of(tries));
    }
}
