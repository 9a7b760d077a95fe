"""Makes the two files that the site downloads from the linked program: split.py PROGRAM SQLITE NM BINARYEN FOLDER

SQLite is a fifth of the program, and only the worker that keeps the saves calls it. So its functions go in
database.wasm, which a first visit does not wait for, and all else in parlour.wasm.
"""
import pathlib
import re
import subprocess
import sys

program, sqlite, nm = sys.argv[1:4]
binaryen, folder = map(pathlib.Path, sys.argv[4:6])
features = [f"--enable-{name}" for name in (
    "exception-handling", "simd", "bulk-memory", "sign-ext", "mutable-globals", "nontrapping-float-to-int", "multivalue")]
# The optimiser merges functions that are alike, so a shorter one may stand for some that are not SQLite's.
shortest = 100


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


folder.mkdir(exist_ok=True)
whole = folder / "whole.wasm"
# Functions with like names have like code, which compresses better side by side.
metrics = output_of(binaryen / "wasm-opt", *features, "-g", "--reorder-functions-by-name", "--func-metrics", program, "-o", whole)
sizes = dict(re.findall(r"^func: (\w+)\n \[binary-bytes\] *: (\d+)", metrics, re.MULTILINE))
# No other C library in the program has names in this style, so none is mistaken for SQLite's.
names = re.findall(r" [Tt] (sqlite3\w+|[a-z_0-9]+[A-Z]\w*)$", output_of(nm, sqlite), re.MULTILINE)
moved = [name for name in names if int(sizes.get(name, 0)) >= shortest]
assert moved, "None of SQLite's functions was found."
output_of(binaryen / "wasm-split", *features, whole, "--split-funcs=" + ",".join(moved),
          "-o1", folder / "parlour.wasm", "-o2", folder / "database.wasm")
