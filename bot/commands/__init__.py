"""The ways in. Each turns a command, a press or a post into a request."""
