"""What every stage and command shares: exit codes, safe text, progress and files."""
