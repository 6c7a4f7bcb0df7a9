#!/usr/bin/env python3
"""Times `hustings build` and Typst on the same decks, in turns: against_typst.py HUSTINGS TYPST

Each run starts in a new, empty folder, so that nothing is kept from the run before.
"""
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
RUNS = {54: 41, 540: 21, 5400: 9}


def measure(command, deck):
    """Returns the wall time in seconds and the peak memory in MB."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "deck.csv").write_bytes(deck)
        shutil.copy(HERE / "deck.typ", folder)
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status != 0 or not list(Path(folder).rglob("*.pdf")):
            sys.exit(f"{command[0]} made no PDF")
        return seconds, usage.ru_maxrss / 1024


def main():
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    hustings, typst = (os.path.abspath(shutil.which(name) or name) for name in sys.argv[1:])
    commands = [[hustings, "build", "deck.csv", "--quiet"],
                [typst, "compile", "--no-pdf-tags", "--input", "csv=deck.csv", "deck.typ", "deck.pdf"]]
    print("| Cards | Hustings | Typst | Ratio | Hustings' memory | Typst's |\n|--:|--:|--:|--:|--:|--:|")
    for cards, runs in RUNS.items():
        deck = subprocess.check_output([sys.executable, HERE / "gen_deck.py", str(cards)])
        turns = [[measure(command, deck) for command in commands] for _ in range(runs)]
        ours, theirs = (statistics.median(turn[side][0] for turn in turns) for side in (0, 1))
        our_memory, their_memory = (max(turn[side][1] for turn in turns) for side in (0, 1))
        print(f"| {cards:,} | {ours:.3f} s | {theirs:.3f} s | {ours / theirs:.2f} "
              f"| {our_memory:.0f} MB | {their_memory:.0f} MB |")


if __name__ == "__main__":
    main()
