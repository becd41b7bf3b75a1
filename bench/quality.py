#!/usr/bin/env python3
"""Scores each method's lexicon on the test verbs with the shared yardstick, and prints a Markdown table.

No method sees the test verbs' entries. docs/figures.md has the results.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
RAMKA = os.environ.get("RAMKA", str(ROOT / "build" / "ramka"))
DICTIONARIES = ("swidzinski.txt", "walenty-verbs.txt")


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def frames_f(shared: Path, lexicon: Path, dictionary: str, slots: str) -> str:
    data = shared / "data"
    return run(sys.executable, shared / "bin" / "score", lexicon, data / "dictionaries" / dictionary,
               data / "verb-frequencies.tsv", "--test-verbs", "--slots", slots).split()[-1]


def score(shared: Path, db: Path, filter_name: str, fitted: bool) -> list[str]:
    """F against each dictionary, then against Walenty with all slots, and the longest time taken."""
    lexicon = db.with_suffix(".tsv")
    cells: list[str] = []
    seconds = 0.0
    for dictionary in DICTIONARIES:
        if fitted or not cells:
            gold: list[str | Path] = ["--gold", shared / "data" / "dictionaries" / dictionary, "--hold-out"]
            began = time.perf_counter()
            text = run(RAMKA, "lexicon", "--db", db, "--filter", filter_name, *gold * fitted)
            lexicon.write_text(text, "utf-8")
            seconds = max(seconds, time.perf_counter() - began)
        cells.append(frames_f(shared, lexicon, dictionary, "nominal"))
    return [*cells, frames_f(shared, lexicon, DICTIONARIES[-1], "all"), f"{seconds:.1f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder with data/ and bin/score")
    shared = parser.parse_args().shared
    large = sorted((shared / "data" / "corpora").glob("*.vert.*"))
    small = [path for path in large if path.name.startswith("nkjp1m")]
    methods = [("bmp", True), ("learned", False), ("learned", True)]
    print("| Corpus | Grammar | Filter | Świdziński | Walenty | Walenty, all slots | Seconds |")
    print("| --- " * 7 + "|")
    trials = ("23M", large, "paper", 1), ("23M", large, "polish", 3), ("1M", small, "polish", 2)
    for size, corpus, grammar, method_count in trials:
        with tempfile.TemporaryDirectory() as folder:
            db = Path(folder) / "db"
            run(RAMKA, "run", *corpus, "--db", db, "--grammar", grammar, "--filter", "bmp", "--no-evidence")
            for name, fitted in methods[:method_count]:
                method = f"`{name}`, " + ("with `--gold`" if fitted else "built-in model")
                cells = [size, f"`{grammar}`", method, *score(shared, db, name, fitted)]
                print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
