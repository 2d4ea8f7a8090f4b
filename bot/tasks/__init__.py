"""What each kind of request does on its worker thread: call the solver, and word the result."""
