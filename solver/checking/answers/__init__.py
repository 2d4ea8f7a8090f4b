"""Find the answers in a transcript. `values` has their shapes, and `readers` looks for each."""
