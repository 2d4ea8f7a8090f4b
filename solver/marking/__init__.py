"""Mark a class: a download → each team's sources → the kit's tester → a row of the sheet."""
