"""Every faulty engine, by name."""

from importlib import import_module

from faults.entry import FAULTS

CLASSIC = ("deal", "play", "tricks", "contracts", "nil", "bags", "ending", "conduct", "crashes")
for kind in (*CLASSIC, "house", "counting", "held_out", "misapplied", "unseen", "practice", "typos"):
    import_module(f"faults.{kind}")

__all__ = ["FAULTS"]
