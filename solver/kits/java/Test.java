package maze;

/** A maze file to give to the program. With no text, there is to be no such file. */
final class Test {
    private static final String PROBE_NAME = "a maze of its own";

    final String name;
    final String text;
    /** Whether the program must refuse it. A good maze's name is then typed next. */
    final boolean isBad;
    /** How many steps a correct walk takes, or 0 if that is not known. */
    int steps;
    /** The x, y, hand x and hand y of the walk's first states, one state after another. */
    int[] states = {};

    /** The text comes in pieces, as Java limits the length of a string in source code. */
    Test(String name, boolean isBad, String... pieces) {
        this.name = name;
        this.isBad = isBad;
        text = pieces.length == 0 ? null : String.join("", pieces);
    }

    /** A maze on which the move method is tried. It is not one that is due. */
    static Test probe(String text) {
        return new Test(PROBE_NAME, false, text);
    }

    Test walk(int steps, String states) {
        this.steps = steps;
        this.states = Fields.numbers(states);
        return this;
    }
}
