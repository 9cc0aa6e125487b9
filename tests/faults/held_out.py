"""Faults that were written without sight of the diagnosis, which is measured on them and never tuned on
them."""
