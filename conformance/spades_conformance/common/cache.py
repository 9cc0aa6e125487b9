"""The user's cache folder, where work that does not depend on the engine is kept between runs.

Whatever goes wrong with it costs only time.
"""

import os
import pickle
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

from platformdirs import user_cache_path

import spades_ref
from spades_ref.resources import FEATURES, SPEC

MAX_BYTES = 64 * 1024 * 1024  # past this, the entries that were used longest ago are removed
_T = TypeVar("_T")


def load(key: object) -> Any:
    """Return what was stored under the key by this very code, or None."""
    with suppress(Exception):
        path = _path(key)
        value = pickle.loads(zlib.decompress(path.read_bytes()))  # zlib's checksum shows any damage
        with suppress(OSError):
            os.utime(path)
        return value
    return None


def store(key: object, value: object) -> None:
    """Keep the value under the key, whose `repr` must name all that the value depends on but the code."""
    with suppress(OSError, RuntimeError):  # RuntimeError is a user with no home folder
        path = _path(key)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Two runs may write it at once. If that leaves it damaged, the next run writes it again.
        path.write_bytes(zlib.compress(pickle.dumps(value, pickle.HIGHEST_PROTOCOL), 1))
        _trim(path.parent)


def cached(key: object, make: Callable[[], _T]) -> _T:
    """Return the value stored under the key; if there is none, make it and store it."""
    value = load(key)
    if value is None:
        store(key, value := make())
    return cast("_T", value)


def _path(key: object) -> Path:
    name = sha256(repr((_code(), key)).encode(errors="backslashreplace")).hexdigest()
    return user_cache_path("spadespec") / name[:32]


@cache
def _code() -> str:
    """Return a digest of Python's version, the source and the shipped data."""
    packages = (Path(__file__).parent.parent, Path(spades_ref.__file__).parent)
    source = [path for package in packages for path in package.rglob("*.py")]
    digest = sha256(sys.version.encode())
    for path in sorted([*source, *SPEC.rglob("*.*"), *FEATURES.rglob("*.*")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def _trim(folder: Path) -> None:
    size = 0
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.stat().st_mtime, reverse=True):
        size += entry.stat().st_size
        if size > MAX_BYTES:
            Path(entry).unlink()
