"""The ways that a maze's cells can be set out in text. `table` says which is tried first."""
