package maze;

/** The tester can't run the program. The message is one sentence that says what to change. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refusal(String sentence) {
        super(sentence);
    }
}
