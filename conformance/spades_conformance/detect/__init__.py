"""Working out which Spades an engine plays, from its behaviour alone."""
