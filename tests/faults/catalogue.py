"""Every faulty engine, by name."""

from importlib import import_module

from faults.entry import FAULTS

CLASSIC = ("deal", "play", "tricks", "contracts", "nil", "bags", "ending", "conduct", "crashes")
MIXED = ("misapplied", "unseen", "practice", "typos", "at_the_sheet", "at_the_table", "oddities")
for kind in (*CLASSIC, "house", "counting", "held_out", *MIXED, "first_drafts", "amateur", "rare"):
    import_module(f"faults.{kind}")

__all__ = ["FAULTS"]
