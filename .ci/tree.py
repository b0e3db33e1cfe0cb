"""The project's C++ files, what they include, and which have passed a slow check."""

import functools
import hashlib
import os
import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def sources() -> list[Path]:
    folders = ("common", "game", "editor", "tests")
    return sorted(file for folder in folders for file in (ROOT / folder).rglob("*.[ch]pp"))


@functools.cache
def includes(file: Path) -> list[Path]:
    names = re.findall(r'^#include "(.+)"', file.read_text(), re.MULTILINE)
    return [ROOT / name if "/" in name else ROOT / "build" / "generated" / name for name in names]


def reachable(file: Path) -> list[Path]:
    found = [file]
    for current in found:
        found += [used for used in includes(current) if used not in found]
    return found


@dataclass
class Cache:
    """A file that passed is skipped until it, a file of ours that it includes, its settings or the tool change."""

    check: str
    tool_version: str

    def has_passed(self, file: Path, settings: str) -> bool:
        return self._mark(file, settings).exists()

    def note_pass(self, file: Path, settings: str) -> None:
        mark = self._mark(file, settings)
        mark.parent.mkdir(parents=True, exist_ok=True)
        mark.touch()

    def _mark(self, file: Path, settings: str) -> Path:
        parts = [self.tool_version, settings, *(part.read_text() for part in reachable(file))]
        digest = hashlib.sha256("\0".join(parts).replace(str(ROOT), "").encode()).hexdigest()
        return Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "wizard-duel" / self.check / digest
