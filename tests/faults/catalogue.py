"""Every faulty engine, by name."""

from importlib import import_module

from faults.entry import FAULTS

for kind in ("deal", "play", "tricks", "contracts", "nil", "bags", "ending", "conduct", "crashes", "house"):
    import_module(f"faults.{kind}")

__all__ = ["FAULTS"]
