"""Setting stored reports side by side."""
