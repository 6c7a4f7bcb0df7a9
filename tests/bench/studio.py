#!/usr/bin/python3
"""Measures the studio in Chromium, for docs/figures.md: studio.py, with `hustings` on the path."""
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "studio"))
from running import Browser, Studio, hustings  # noqa: E402

AWAIT_PICTURE = """
    const image = document.querySelector(".paper img");
    window.shown = new Promise((resolve) => {
      image.onload = () => requestAnimationFrame(() => resolve(Date.now()));
    });"""
SCROLL = """
    const [step, done] = arguments;
    const grid = document.querySelector("#grid");
    const times = [];
    const next = (now) => {
      times.push(now);
      grid.scrollTop += step;
      if (times.length < 600) requestAnimationFrame(next);
      else done(times.slice(1).map((time, frame) => time - times[frame]));
    };
    requestAnimationFrame(next);"""


def write_deck(file: Path, cards: int) -> None:
    file.write_bytes(
        subprocess.run([HERE / "gen_deck.py", str(cards)], capture_output=True, check=True).stdout
    )


def seconds_to_picture(page: Browser, file: Path, text: str) -> float:
    """From the write to the frame that has the new large picture."""
    page.run(AWAIT_PICTURE)
    start = time.time()
    file.write_text(text)
    return page.driver.execute_async_script("window.shown.then(arguments[0])") / 1000 - start


def time_saves(name: str, page: Browser, file: Path, old: str, new: str) -> None:
    """The pauses differ, so that saves fall before, during and after the work in the background."""
    text = file.read_text()
    assert old in text, old
    times = []
    for save in range(20):
        time.sleep(0.3 + save % 5 * 0.5)
        times.append(seconds_to_picture(page, file, text.replace(old, new.format(10 + save), 1)))
    print(f"{name}: median {statistics.median(times):.2f} s, longest {max(times):.2f} s", flush=True)


def megabytes(studio: Studio) -> int:
    status = Path(f"/proc/{studio.process.pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s+(\d+)", status)[0]) // 1024


def measure_deck(page: Browser, folder: Path, cards: int) -> None:
    deck = folder / "deck.csv"
    write_deck(deck, cards)
    studio = Studio(deck.name, folder, "--no-open")
    page.open(studio)
    time_saves(f"A card among {cards}", page, deck, "c00001,", "c00001,{} ")
    if cards > 1000:
        for step in [20, 200]:
            frames = page.driver.execute_async_script(SCROLL, step)
            late = sum(frame > 25 for frame in frames)
            print(
                f"Scrolling {step} px a frame: {1000 / statistics.mean(frames):.0f} frames a second, "
                f"{late} of {len(frames)} late, longest {max(frames):.0f} ms",
                flush=True,
            )
    else:
        text = deck.read_text()
        for save in range(1, 501):
            seconds_to_picture(page, deck, text.replace("c00001,", f"c00001,{save} "))
            page.settle()
            if save in (50, 100, 300, 500):
                print(f"After {save} saves: {megabytes(studio)} MB", flush=True)
    studio.stop()


def measure_alberta(page: Browser, folder: Path) -> None:
    hustings("new", "game", "--from", "alberta", cwd=folder)
    studio = Studio("game", folder, "--no-open")
    page.open(studio)
    time_saves(
        "An Alberta card", page, folder / "game/cards.yaml", "title: Rat Patrol", "title: Rat Patrol {}"
    )
    for part in ["Rulebook", "Board", "Referee sheet"]:
        page.click("#parts button", part)
        manifest = folder / "game/kit.yaml"
        title = re.findall(r"^title: .*", manifest.read_text(), re.MULTILINE)[0]
        time_saves(f"Alberta's {part}", page, manifest, title, f"title: {part[:3]} {{}}")
    studio.stop()


def main() -> None:
    page = Browser()
    try:
        with tempfile.TemporaryDirectory() as folder:
            measure_deck(page, Path(folder), 54)
            measure_deck(page, Path(folder), 5000)
            measure_alberta(page, Path(folder))
    finally:
        page.driver.quit()


if __name__ == "__main__":
    main()
