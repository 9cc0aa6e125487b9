"""`spadespec play`: a person and the computer players at one table, in the terminal."""
