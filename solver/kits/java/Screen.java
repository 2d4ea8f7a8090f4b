package maze;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.Locale;

/** Stands in for the editor's console. It keeps the beginning of what is printed and typed. */
final class Screen extends OutputStream {
    /** Printing is endless past this many bytes. */
    static final int MOST_BYTES = 16 << 20;
    /** A recursion that is this deep will end by overflowing its stack, so it may print more. */
    private static final int DEEP = 1000, MOST_WHEN_DEEP = 16 * MOST_BYTES;
    private static final int LONGEST_PROMPT = 200;

    /** How many bytes the program has printed in all. */
    volatile int printed;
    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private final StringBuilder lastLine = new StringBuilder();
    private final int room;
    private int limit = MOST_BYTES;
    private boolean atLineStart;

    Screen(int room) {
        this.room = room;
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int start, int length) {
        keep(bytes, start, length);
        for (int i = start; i < start + length; i++) {
            byte b = bytes[i];
            if (b > ' ' && atLineStart) lastLine.setLength(0);
            if (b > ' ' || b == '\n') atLineStart = b == '\n';
            if (b >= ' ' && lastLine.length() < LONGEST_PROMPT) lastLine.append((char) b);
        }
        printed += length;
        if (printed <= limit) return;
        // How deep a stack can go varies, so the limit and the overflow must not be in a race.
        if (new Throwable().getStackTrace().length >= DEEP) limit = MOST_WHEN_DEEP;
        if (printed > limit) Child.stop("flood", "");
    }

    /** Shows some bytes without counting them as printed, as is done for those that are typed. */
    synchronized void keep(byte[] bytes, int start, int length) {
        if (!isFull()) kept.write(bytes, start, Math.min(length, room + 1 - kept.size()));
    }

    synchronized boolean isFull() {
        return kept.size() > room;
    }

    synchronized String text() {
        return new String(kept.toByteArray(), UTF_8);
    }

    /** Gives the text, and clears the screen. */
    synchronized String take() {
        String text = text();
        kept.reset();
        return text;
    }

    /** The last line that has anything on it, in lower case. */
    synchronized String prompt() {
        return lastLine.toString().trim().toLowerCase(Locale.ROOT);
    }

    synchronized void forgetPrompt() {
        lastLine.setLength(0);
    }
}
