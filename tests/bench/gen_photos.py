#!/usr/bin/python3
"""Writes a deck with its own photo-like picture on each card: gen_photos.py DIR CARDS WIDTH HEIGHT jpg|png

It needs python3-pil and python3-numpy. Two pictures are drawn, and a comment makes each file's bytes differ.
"""
import io
import struct
import sys
import zlib
from pathlib import Path

import numpy as np
from PIL import Image


def photo(random: np.random.Generator, width: int, height: int, ending: str) -> bytes:
    blobs = Image.fromarray(random.integers(0, 255, (height // 60, width // 60, 3), dtype="u1"))
    smooth = np.asarray(blobs.resize((width, height), Image.BICUBIC)).astype("i2")
    grainy = (smooth + random.integers(-5, 6, (height, width, 1), dtype="i2")).clip(0, 255).astype("u1")
    file = io.BytesIO()
    Image.fromarray(grainy).save(file, "JPEG" if ending == "jpg" else "PNG", quality=90, compress_level=3)
    return file.getvalue()


def numbered(picture: bytes, number: int, ending: str) -> bytes:
    note = b"Comment\0%06d" % number
    if ending == "jpg":
        return picture[:2] + b"\xff\xfe" + struct.pack(">H", len(note) + 2) + note + picture[2:]
    chunk = struct.pack(">I", len(note)) + b"tEXt" + note + struct.pack(">I", zlib.crc32(b"tEXt" + note))
    return picture[:33] + chunk + picture[33:]


def main(folder: Path, cards: int, width: int, height: int, ending: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    random = np.random.default_rng(1)
    pictures = [photo(random, width, height, ending) for _ in range(2)]
    for card in range(cards):
        (folder / f"p{card}.{ending}").write_bytes(numbered(pictures[card % 2], card, ending))
    rows = "".join(f"Card {card},Draw two cards.,p{card}.{ending}\n" for card in range(cards))
    (folder / "cards.csv").write_text("title,text,art\n" + rows)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]), int(sys.argv[4]), sys.argv[5])
