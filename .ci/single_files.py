"""Checks that compiling files in batches cannot bind a name to another file's.

Each file must compile alone, so it uses nothing of a neighbour's. And no function in an unnamed namespace may share its
name with one that another file of the batch can see, since a call there might prefer it.
"""

import json
import os
import re
import shlex
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tree import ROOT, Cache, includes, reachable

COMPILER = "clang++-22"
FUNCTION = re.compile(r"^(?:template <.*> )?(?:\[\[.*?\]\] )?[A-Za-z_][^(=;{\n]*?[ *&>](\w+)\(", re.MULTILINE)
UNNAMED = re.compile(r"^namespace \{$.*?^\} // namespace$", re.MULTILINE | re.DOTALL)


def batches() -> dict[Path, tuple[str, ...]]:
    """The flags of each of the build's batches."""
    found = {}
    for entry in json.loads((ROOT / "build" / "compile_commands.json").read_text()):
        if Path(entry["file"]).parent.name == "Unity" and entry["file"].endswith(".cxx"):
            words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
            found[Path(entry["file"])] = tuple(word for word in words if word.startswith(("-D", "-I", "-is", "-std")))
    return found


def check_private_names() -> bool:
    faults = []
    for batch in batches():
        for owner in includes(batch):
            private = {name for part in UNNAMED.findall(owner.read_text()) for name in FUNCTION.findall(part)}
            for user in includes(batch):
                if user == owner:
                    continue
                text = user.read_text()
                seen = {name for file in reachable(user) for name in FUNCTION.findall(file.read_text())}
                faults += [
                    f"{name} is private to {owner.relative_to(ROOT)}, but {user.relative_to(ROOT)} calls another {name}"
                    for name in sorted(private & seen)
                    if re.search(rf"(?<![\w.>]){name}\(", text)
                ]
    print(*faults, sep="\n", end="\n" if faults else "")
    return not faults


def compile_alone(files: list[Path], flags: tuple[str, ...], cache: Cache) -> int:
    """Returns how many fail. The libraries' headers that most of them include are read only once."""
    pending = [file for file in files if not cache.has_passed(file, " ".join(flags))]
    if not pending:
        return 0
    libraries = [
        {name for part in reachable(file) for name in re.findall(r"^#include (<.+>)", part.read_text(), re.MULTILINE)}
        for file in pending
    ]
    shared = sorted(name for name in set.union(*libraries) if sum(name in each for each in libraries) > len(pending) / 2)
    with tempfile.TemporaryDirectory() as folder:
        header = Path(folder, "libraries.hpp")
        header.write_text("".join(f"#include {name}\n" for name in shared))
        command = [COMPILER, *flags, "-w"]
        subprocess.run([*command, "-fpch-instantiate-templates", header, "-o", f"{header}.pch"], check=True)
        failures = 0
        for file in pending:
            if subprocess.run([*command, "-include-pch", f"{header}.pch", "-fsyntax-only", file]).returncode == 0:
                cache.note_pass(file, " ".join(flags))
            else:
                failures += 1
    return failures


def check_single_files() -> bool:
    cache = Cache("single", subprocess.check_output([COMPILER, "--version"], text=True))
    by_flags: dict[tuple[str, ...], list[Path]] = {}
    for batch, flags in batches().items():
        by_flags.setdefault(flags, []).extend(includes(batch))
    groups = sorted(by_flags.items(), key=lambda group: -len(group[1]))
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        failures = sum(pool.map(lambda group: compile_alone(group[1], group[0], cache), groups))
    count = sum(map(len, by_flags.values()))
    print(f"{count - failures} of {count} files compile alone")
    return count > 0 and failures == 0
