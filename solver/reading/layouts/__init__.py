"""The ways that a maze's cells can be set out in text. `reader` says which is tried first."""
