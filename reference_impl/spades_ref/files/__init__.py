"""Reading files as people really save them."""
