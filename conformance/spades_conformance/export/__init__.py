"""Writing the cases out for other test runners."""
