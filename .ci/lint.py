"""Runs clang-format and clang-tidy on all C++ code, and checks that includes run one way.

clang-tidy is slow, so a batch that passed is skipped until a file of ours that it includes, its flags or the checks
change.
"""

import functools
import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "wizard-duel" / "tidy"
COMMON = ["core", "content", "space", "checks", "sim", "bots", "replay", "net", "gfx", "audio", "play"]
EDITOR = ["document", "balance", "exchange", "report", "plots", "ui", "cli"]


def sources() -> list[Path]:
    folders = ("common", "game", "editor", "tests")
    return sorted(file for folder in folders for file in (ROOT / folder).rglob("*.[ch]pp"))


@functools.cache
def includes(file: Path) -> list[Path]:
    names = re.findall(r'^#include "(.+)"', file.read_text(), re.MULTILINE)
    return [ROOT / name if "/" in name else ROOT / "build" / "generated" / name for name in names]


def may_include(user: tuple[str, ...], used: tuple[str, ...]) -> bool:
    if user[0] == "tests" or used[0] == "build":
        return True
    if user[0] != used[0]:
        return used[0] == "common"
    order = {"common": COMMON, "editor": EDITOR}.get(user[0])
    return order.index(used[1]) <= order.index(user[1]) if order else user[1] == used[1]


def check_layers() -> bool:
    faults = [
        f"{file.relative_to(ROOT)} must not include {used.relative_to(ROOT)}"
        for file in sources()
        for used in includes(file)
        if not may_include(file.relative_to(ROOT).parts, used.relative_to(ROOT).parts)
    ]
    print(*faults, sep="\n", end="\n" if faults else "")
    return not faults


def reachable(file: Path) -> list[Path]:
    found = [file]
    for current in found:
        found += [used for used in includes(current) if used not in found]
    return found


def tidy(file: Path, command: str, version: str) -> bool:
    settings = [folder / ".clang-tidy" for folder in file.parents if (folder / ".clang-tidy").exists()]
    parts = [version, command, *(part.read_text() for part in settings + reachable(file))]
    passed = CACHE / hashlib.sha256("\0".join(parts).replace(str(ROOT), "").encode()).hexdigest()
    if passed.exists():
        return True
    result = subprocess.run(["clang-tidy-22", "-p", ROOT / "build", "--quiet", file], capture_output=True, text=True)
    if result.returncode == 0:
        passed.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def check_tidy() -> bool:
    CACHE.mkdir(parents=True, exist_ok=True)
    version = subprocess.check_output(["clang-tidy-22", "--version"], text=True)
    entries = json.loads((ROOT / "build" / "compile_commands.json").read_text())
    # Most entries are the build's batches of files.
    commands = {Path(entry["file"]): entry["command"] for entry in entries if not entry["file"].endswith(".c")}
    missed = set(sources()).difference(*map(reachable, commands))
    for file in sorted(missed):
        print(f"{file.relative_to(ROOT)} is no part of the build")
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda file: tidy(file, commands[file], version), commands))
    print(f"clang-tidy: {sum(results)} of {len(results)} batches are clean")
    return all(results) and not missed


def main() -> int:
    formatted = subprocess.run(["clang-format-22", "--dry-run", "--Werror", *sources()]).returncode == 0
    return 0 if all([formatted, check_layers(), check_tidy()]) else 1


if __name__ == "__main__":
    sys.exit(main())
