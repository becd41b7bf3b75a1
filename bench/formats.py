#!/usr/bin/python3
"""Writes one vertical file again in every text format and compression, for `bench/speed.py count` to time."""

import argparse
import importlib
import sys
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("vertical", type=Path, help="plain, with <s> lines; a million segments is enough")
    parser.add_argument("out", type=Path)
    options = parser.parse_args()
    sys.path.append(str(Path(__file__).resolve().parents[1] / "tests" / "system"))
    # The tests have a writer for each format.
    writers = importlib.import_module("writers")

    blocks = options.vertical.read_text("utf-8").split("</s>")
    sentences = [[line.split("\t") for line in block.split("\n") if "\t" in line] for block in blocks[:-1]]
    files = {name: write(sentences).encode() for name, write in (writers.TEXT | writers.NEIGHBOURS).items()}
    files |= {f"vertical.{name}": pack(files["vertical"]) for name, pack in writers.COMPRESSIONS.items()}
    files["vertical.tar"] = writers.tar([("text.vert", files["vertical"])])
    options.out.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (options.out / name).write_bytes(content)


if __name__ == "__main__":
    main()
