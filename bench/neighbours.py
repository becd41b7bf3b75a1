#!/usr/bin/python3
"""Times a count of each format beside the vertical one, for the same segments, and prints a Markdown table.

Each file is written, counted and removed in turn. docs/figures.md has the results.
"""

import argparse
import importlib
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
RAMKA = os.environ.get("RAMKA", str(ROOT / "build" / "ramka"))
SEGMENTS = 20_000_000


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_count(name: str, parts: Iterable[bytes], grammar: str = "polish") -> None:
    with tempfile.TemporaryDirectory() as folder:
        corpus = Path(folder) / "corpus"
        with corpus.open("wb") as file:
            file.writelines(parts)
        before = processor_seconds()
        subprocess.run([RAMKA, "run", corpus, "--db", Path(folder) / "db", "--grammar", grammar,
                        "--no-evidence", "--filter", "bmp"], check=True, capture_output=True)
        seconds, megabytes = processor_seconds() - before, corpus.stat().st_size / 1e6
    print(f"| {name} | {megabytes:.0f} | {seconds:.1f} | {megabytes / seconds:.0f} |", flush=True)


def repeated(text: str, segments: int) -> Iterator[bytes]:
    """Enough copies of a text, each with its own ids."""
    data = text.encode()
    return (data.replace(b"COPY", b"%d" % copy) for copy in range(SEGMENTS // segments + 1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("vertical", type=Path, help="plain, with <s> lines")
    parser.add_argument("treebank", type=Path, help="plain CoNLL-U")
    options = parser.parse_args()
    sys.path.append(str(ROOT / "tests" / "system"))
    writers = importlib.import_module("writers")
    blocks = options.vertical.read_text("utf-8").split("</s>")
    sentences = [[line.split("\t") for line in block.split("\n") if "\t" in line] for block in blocks[:-1]]
    print("| Format | MB | CPU s | MB a CPU second |\n|---|---|---|---|")
    for name, write in ({"vertical": writers.TEXT["vertical"]} | writers.NEIGHBOURS).items():
        time_count(name, repeated(write(sentences), sum(map(len, sentences))))
    trees = writers.trees_in(options.treebank.read_text("utf-8"))
    for name, grammar in ("parlamint", "polish"), ("tei_trees", "ud"):
        time_count(name, repeated(getattr(writers, name)(trees, "COPY"), sum(map(len, trees))), grammar)


if __name__ == "__main__":
    main()
