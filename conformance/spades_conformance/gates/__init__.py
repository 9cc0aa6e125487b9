"""What a team adds to a verdict: known failures, and required coverage."""
