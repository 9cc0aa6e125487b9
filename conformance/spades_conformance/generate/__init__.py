"""Cases that no one wrote: sweeps of the finite spaces, made from a ruleset and its own numbers."""
