package maze;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Stack traces as the student's editor would show them, with no sign of the tester. */
final class Traces {
    private static final int MOST_LINES = 30;

    static String of(Throwable crash) {
        if (crash instanceof StackOverflowError) beginAtTheRecursion(crash);
        StringWriter trace = new StringWriter();
        crash.printStackTrace(new PrintWriter(trace));
        return withoutTheTester("Exception in thread \"main\" ".concat(trace.toString()));
    }

    /** Where a stack gives out is chance, so its trace is made to begin at the same call always. */
    private static void beginAtTheRecursion(Throwable overflow) {
        List<StackTraceElement> calls = Arrays.asList(overflow.getStackTrace());
        StackTraceElement first = null;
        for (StackTraceElement call : calls) {
            boolean isEarlier = first == null || call.toString().compareTo(first.toString()) < 0;
            if (isEarlier && Collections.frequency(calls, call) > MOST_LINES / 3) first = call;
        }
        if (first == null) return;
        calls = calls.subList(calls.indexOf(first), calls.size());
        overflow.setStackTrace(calls.toArray(new StackTraceElement[0]));
    }

    static String withoutTheTester(String text) {
        if (!text.contains("\tat ")) return text;
        String method = Child.job.text("method");
        StringBuilder kept = new StringBuilder();
        for (int start = 0, end; start < text.length(); start = end) {
            end = text.indexOf('\n', start) + 1;
            if (end == 0) end = text.length();
            String line = text.substring(start, end);
            if (!line.startsWith("\tat ")) {
                kept.append(line);
            } else if (!Text.containsAny(line, "MazeTester", ".reflect.")) {
                // The wrapper has the move method's name, but no line number.
                boolean isWrapper = line.contains(".".concat(method).concat("("));
                if (!isWrapper || line.contains(":")) kept.append(line.replace(Wrapper.OWN, ""));
            }
        }
        return kept.toString();
    }

    static String shortened(String trace) {
        int end = 0;
        for (int lines = 0; lines < MOST_LINES; lines++) {
            end = trace.indexOf('\n', end) + 1;
            if (end == 0) return trace;
        }
        return trace.substring(0, end);
    }
}
