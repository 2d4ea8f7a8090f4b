package maze;

import java.util.Arrays;
import java.util.List;

/** Sees each call of the move method, and gives the first one this maze's start values. */
public final class Calls {
    /** Where the four ints begin among the method's arguments. */
    static final int FIRST_INT = Child.job.has("method") ? Child.job.number("first int") : 0;
    private static final boolean IS_PROBE = Child.job.has(Fields.numbered("states", 0));

    private static int[] arguments, firstArguments;
    private static Json firstCall;

    /** The wrapper calls this with all of the method's arguments. */
    public static boolean shouldRun(Object self, Object[] all) throws Exception {
        arguments = new int[4];
        for (int i = 0; i < arguments.length; i++) arguments[i] = (Integer) all[FIRST_INT + i];
        if (Probing.isInATry()) {
            Probing.note(thisCall());
            return false;
        }
        if (IS_PROBE) Probing.takeOver(self, all);
        if (firstCall != null) return true;
        firstCall = thisCall();
        firstArguments = arguments;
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

    static void addTo(Fields report) {
        report.put("first call", firstCall).put("first arguments", firstArguments);
        if (IS_PROBE) Probing.addTo(report);
    }
}
