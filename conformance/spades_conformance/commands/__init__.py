"""One small module to a command. Each imports what is heavy only when it runs."""
