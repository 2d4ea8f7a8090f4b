package maze;

/** How much is kept of what a program prints or writes for one maze. */
final class Allowance {
    /** Of a runaway, the judge needs no more than this many times a correct program's output. */
    private static final int TIMES_CORRECT = 3;
    /** This leaves room for spaces, brackets and a line of debugging with each frame. */
    private static final int BYTES_A_CELL = 8;
    private static final int FOR_PROMPTS = 10_000, FOR_DEBUGGING = 250_000;

    /** The bytes that are kept of a program that ends by itself. */
    final int room;
    private final long runawayBytes;
    private final long runawayRows;
    private final char wall;

    Allowance(Test test) {
        Grid grid = new Grid(test.text == null ? "" : test.text);
        long cells = test.text == null ? 0 : test.text.length();
        long frames = !Kit.IS_DOT ? 1 : 2 + (test.steps > 0 ? test.steps : cells);
        runawayBytes = FOR_PROMPTS + TIMES_CORRECT * frames * cells * BYTES_A_CELL;
        runawayRows = Kit.IS_DOT ? TIMES_CORRECT * frames * grid.height() : Long.MAX_VALUE;
        room = (int) Math.min(Screen.MOST_BYTES, FOR_DEBUGGING + runawayBytes);
        wall = grid.wall();
    }

    /** The first lines of an output that went on too long. A line with a wall counts as a row. */
    String ofARunaway(String output) {
        long bytes = 0, rows = 0;
        int lineStart = 0;
        boolean isRow = false;
        for (int i = 0; i < output.length(); i++) {
            char c = output.charAt(i);
            bytes += Json.widthOf(c);
            if (bytes > runawayBytes || rows == runawayRows) {
                return output.substring(0, lineStart > 0 ? lineStart : i);
            }
            isRow |= c == wall;
            if (c != '\n') continue;
            if (isRow) rows++;
            isRow = false;
            lineStart = i + 1;
        }
        return output;
    }
}
