"""Load the core from its mypyc build, but only if that was made from exactly this source.

The binaries are in a directory named after a digest of the source. After an edit they are not
found, so the source runs interpreted until it is compiled again. `MAYI_INTERPRETED=1` has the same
effect.
"""

import os
import sys
from collections.abc import Sequence
from hashlib import sha256
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

PACKAGE_DIRECTORY = Path(__file__).parent
SHARED_LIBRARY_NAME = "mayi.core"

# Paths are relative to PACKAGE_DIRECTORY. `__init__.py` files are never compiled.
COMPILED_PACKAGES = (
    "cards",
    "melds",
    "solver",
    "engine",
    "encoding",
    "bots",
    "bots/heuristics",
    "bots/features",
    "bots/neural",
)
COMPILED_MODULES = ("rules/hand_rules.py",)
INTERPRETED_MODULES = (
    "melds/notation.py",
    "engine/errors.py",
    "engine/record.py",
    "bots/registry.py",
    "bots/neural/architecture.py",
    "bots/neural/network.py",
    "bots/neural/weights.py",
)


def list_core_sources() -> list[str]:
    """Return the relative path of each module that is compiled."""
    paths = [
        f"{package}/{name}"
        for package in COMPILED_PACKAGES
        for name in os.listdir(PACKAGE_DIRECTORY / package)  # noqa: PTH208 (quicker than `glob`)
        if name.endswith(".py") and name != "__init__.py"
    ]
    return sorted({*paths, *COMPILED_MODULES} - {*INTERPRETED_MODULES})


def compute_binary_directory() -> Path:
    """Return the directory for this source's build on this interpreter. It may not exist."""
    digest = sha256(EXTENSION_SUFFIXES[0].encode())
    for path in list_core_sources():
        digest.update(path.encode() + b"\0" + (PACKAGE_DIRECTORY / path).read_bytes())
    return PACKAGE_DIRECTORY / "_binaries" / digest.hexdigest()[:16]


class _BinaryFinder:
    """A meta path finder for the extension modules in one build directory."""

    def __init__(self, binary_directory: Path) -> None:
        self._binary_directory = binary_directory

    def find_spec(
        self, name: str, _path: Sequence[str] | None = None, _target: object = None
    ) -> ModuleSpec | None:
        if not name.startswith("mayi."):
            return None
        relative_path = name.removeprefix("mayi.").replace(".", "/") + EXTENSION_SUFFIXES[0]
        path = self._binary_directory / relative_path
        return spec_from_file_location(name, path) if path.is_file() else None


def install_binary_finder() -> bool:
    """Return whether the core will run compiled. Call this before importing any of the core."""
    if os.environ.get("MAYI_INTERPRETED") == "1":
        return False
    binary_directory = compute_binary_directory()
    if not binary_directory.is_dir():
        return False
    sys.meta_path.insert(0, _BinaryFinder(binary_directory))
    return True
