#!/usr/bin/env python3
"""Times `hustings build` and Typst on the same decks, in turns: against_typst.py HUSTINGS TYPST

Each run starts in a new folder that holds only the deck, so that nothing is kept from the run before.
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
RUNS_BY_CARDS = {54: 41, 540: 21, 5400: 9}
PICTURES = {"12-megapixel JPEG": ["4032", "3024", "jpg"],
            "1-megapixel PNG": ["1024", "1024", "png"],
            "4-megapixel PNG": ["2048", "2048", "png"]}
PICTURE_CARDS = 54
PICTURE_RUNS = 3


def measure(command: list[str], deck: Path) -> tuple[float, float]:
    """Returns the wall time in seconds and the peak memory in MB."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(deck, folder, copy_function=os.link, dirs_exist_ok=True)
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status != 0 or not list(Path(folder).rglob("*.pdf")):
            sys.exit(f"{command[0]} made no PDF")
        return seconds, usage.ru_maxrss / 1024


def compare(name: str, commands: list[list[str]], deck: Path, runs: int) -> None:
    turns = [[measure(command, deck) for command in commands] for _ in range(runs)]
    ours, theirs = (statistics.median(turn[side][0] for turn in turns) for side in (0, 1))
    our_memory, their_memory = (max(turn[side][1] for turn in turns) for side in (0, 1))
    print(f"| {name} | {ours:.3f} s | {theirs:.3f} s | {ours / theirs:.2f} "
          f"| {our_memory:,.0f} MB | {their_memory:,.0f} MB |", flush=True)


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    hustings, typst = (os.path.abspath(shutil.which(name) or name) for name in sys.argv[1:])
    commands = [[hustings, "build", "cards.csv", "--quiet"],
                [typst, "compile", "--no-pdf-tags", "--input", "csv=cards.csv", "deck.typ", "deck.pdf"]]
    print("| Deck | Hustings | Typst | Ratio | Hustings' memory | Typst's |\n|---|--:|--:|--:|--:|--:|")
    for cards, runs in RUNS_BY_CARDS.items():
        with tempfile.TemporaryDirectory() as folder:
            rows = subprocess.check_output([sys.executable, HERE / "gen_deck.py", str(cards)])
            Path(folder, "cards.csv").write_bytes(rows)
            shutil.copy(HERE / "deck.typ", folder)
            compare(f"{cards:,} cards of text", commands, Path(folder), runs)
    for name, picture in PICTURES.items():
        with tempfile.TemporaryDirectory() as folder:
            subprocess.check_call([HERE / "gen_photos.py", folder, str(PICTURE_CARDS), *picture])
            shutil.copy(HERE / "photos.typ", Path(folder, "deck.typ"))
            compare(f"{PICTURE_CARDS}, each with a {name}", commands, Path(folder), PICTURE_RUNS)


if __name__ == "__main__":
    main()
