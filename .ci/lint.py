"""Runs clang-format and clang-tidy on all C++ code, and checks that includes run one way and that files stand alone."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from single_files import check_private_names, check_single_files
from tree import ROOT, Cache, includes, reachable, sources

# A folder may include those on the lines above its own. Folders on one line may not include each other.
COMMON = """core
content
space
checks
sim
bots
wire
replay
net/transport
net/protocol
net/server net/client
gfx audio
play"""
EDITOR = """document
balance exchange
report
plots
ui/shell cli
ui/viewport
ui/panels ui/lab
ui/app"""
GAME = "client server"
RANKS = {
    Path(top, folder): rank
    for top, lines in {"common": COMMON, "editor": EDITOR, "game": GAME}.items()
    for rank, line in enumerate(lines.splitlines())
    for folder in line.split()
}


def may_include(user: Path, used: Path) -> bool:
    if user == used or user.parts[0] == "tests" or used.parts[0] == "build":
        return True
    if user.parts[0] != used.parts[0]:
        return used.parts[0] == "common"
    # A transport carries bytes, and knows nothing of the game.
    if user == Path("common/net/transport"):
        return used == Path("common/core")
    return RANKS[used] < RANKS[user]


def check_layers() -> bool:
    faults = [
        f"{file.relative_to(ROOT)} must not include {used.relative_to(ROOT)}"
        for file in sources()
        for used in includes(file)
        if not may_include(file.parent.relative_to(ROOT), used.parent.relative_to(ROOT))
    ]
    print(*faults, sep="\n", end="\n" if faults else "")
    return not faults


def tidy(file: Path, command: str, cache: Cache) -> bool:
    configs = [folder / ".clang-tidy" for folder in file.parents]
    settings = "\0".join([command, *(config.read_text() for config in configs if config.exists())])
    if cache.has_passed(file, settings):
        return True
    result = subprocess.run(["clang-tidy-22", "-p", ROOT / "build", "--quiet", file], capture_output=True, text=True)
    if result.returncode == 0:
        cache.note_pass(file, settings)
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def check_tidy() -> bool:
    cache = Cache("tidy", subprocess.check_output(["clang-tidy-22", "--version"], text=True))
    entries = json.loads((ROOT / "build" / "compile_commands.json").read_text())
    # Most entries are the build's batches of files.
    commands = {Path(entry["file"]): entry["command"] for entry in entries if not entry["file"].endswith(".c")}
    missed = set(sources()).difference(*map(reachable, commands))
    for file in sorted(missed):
        print(f"{file.relative_to(ROOT)} is no part of the build")
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda file: tidy(file, commands[file], cache), commands))
    print(f"clang-tidy: {sum(results)} of {len(results)} batches are clean")
    return all(results) and not missed


def main() -> int:
    formatted = subprocess.run(["clang-format-22", "--dry-run", "--Werror", *sources()]).returncode == 0
    return 0 if all([formatted, check_layers(), check_private_names(), check_single_files(), check_tidy()]) else 1


if __name__ == "__main__":
    sys.exit(main())
