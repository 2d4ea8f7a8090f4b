"""What each kind of request does once it has its files: call the solver, and word the result."""
