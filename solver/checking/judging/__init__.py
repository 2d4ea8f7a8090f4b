"""Judge what a program left, from the whole `attempt` down to each `answer` in an `output`."""
