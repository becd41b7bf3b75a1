#!/usr/bin/env python3
"""Times ramka beside a peer in the same run, and prints a Markdown table.

    bench/speed.py count --peer xmlwf:XCES_FOLDER CORPUS... [-- RAMKA OPTIONS]
    bench/speed.py count --peer mawk:VERTICAL_FOLDER CORPUS... [-- RAMKA OPTIONS]
    bench/speed.py roles --peer xmlwf:XCES_FOLDER CORPUS
    bench/speed.py commands --db STORE --gold DICTIONARY

The peer reads plain files of its own, and is compared per segment. docs/figures.md has the results.
"""

import argparse
import json
import os
import signal
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.parse
import urllib.request
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

RAMKA = os.environ.get("RAMKA", str(Path(__file__).resolve().parents[1] / "build" / "ramka"))
Command = Sequence[str | Path]


@dataclass
class Usage:
    wall: float
    cpu: float
    megabytes: float


class Process:
    def __init__(self, command: Command) -> None:
        self.began = time.perf_counter()
        self.errors = tempfile.TemporaryFile()
        self.popen = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=self.errors)

    def wait(self) -> Usage:
        _, status, usage = os.wait4(self.popen.pid, 0)
        self.popen.returncode = status
        if status != 0:
            self.errors.seek(0)
            sys.exit(f"{self.popen.args!r:.200} failed: {self.errors.read().decode()}")
        wall = time.perf_counter() - self.began
        return Usage(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def start(*arguments: str | Path) -> Process:
    return Process([RAMKA, *arguments])


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def header(*cells: str) -> None:
    row(*cells)
    row(*["---"] * len(cells))


def status_of(*source: str | Path) -> dict[str, int]:
    done = subprocess.run([RAMKA, "status", *source, "--format", "json"], capture_output=True, check=True)
    return dict(json.loads(done.stdout))


def peer_seconds_per_segment(peer: str) -> float:
    name, folder = peer.split(":", 1)
    files = sorted(path for path in Path(folder).rglob("*") if path.is_file())
    # Counting the segments also brings the files into memory, as ramka's are.
    marks = sum(path.read_bytes().count(b"<tok>" if name == "xmlwf" else b"\t") for path in files)
    program = ["xmlwf"] if name == "xmlwf" else ["mawk", "-F\t", "{c[$2]++}"]
    seconds = Process([*program, *files]).wait().cpu / (marks if name == "xmlwf" else marks / 2)
    print(f"{name}: {1e-6 / seconds:.2f}M segments a CPU second\n")
    return seconds


def warm(corpus: str) -> None:
    Process(["find", corpus, "-type", "f", "-exec", "cat", "{}", "+"]).wait()


def count(options: argparse.Namespace, extra: list[str]) -> None:
    peer = peer_seconds_per_segment(options.peer)
    header("Corpus", "Options", "Segments", "Wall s", "CPU s", "M/CPU s", "Times the peer", "Peak MB")
    for corpus in options.corpus:
        for variant in options.variant or [""]:
            warm(corpus)
            with tempfile.TemporaryDirectory() as db:
                used = start("run", corpus, "--db", db, "--filter", "bmp", *extra, *variant.split()).wait()
                segments = status_of("--db", db)["segments"]
            rate = segments / used.cpu
            row(Path(corpus).name, variant, f"{segments:,}", f"{used.wall:.1f}", f"{used.cpu:.1f}",
                f"{rate / 1e6:.1f}", f"{peer * rate:.2f}", f"{used.megabytes:.0f}")


def address_in(path: Path) -> str:
    while not path.exists():
        time.sleep(0.01)
    return path.read_text().strip()


def roles(options: argparse.Namespace, extra: list[str]) -> None:
    """The roles as processes over TCP, perhaps with live queries and a killed worker."""
    peer = peer_seconds_per_segment(options.peer) if options.peer else 0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        db = options.db or folder / "db"
        subprocess.run([RAMKA, "keygen", folder / "key"], check=True, capture_output=True)
        key: Command = ["--key", folder / "key"]
        listen: Command = [*key, "--listen", "127.0.0.1:0", "--address-file"]
        running = {"aggregator": start("aggregator", "--db", db, "--filter", "bmp", *listen, folder / "a")}
        running["coordinator"] = start("coordinator", *options.corpus, *extra, *listen, folder / "c",
                                       "--aggregator", address_in(folder / "a"))
        dial: Command = ["--connect", address_in(folder / "c"), *key]
        worker: Command = [RAMKA, "worker", *dial, "--workers", "1"]
        running |= {"worker 1": Process(worker), "worker 2": Process(worker)}
        latencies: dict[str, list[float]] = {"--connect": [], "--db": []}
        while options.queries and not (status := status_of(*dial))["counted"]:
            if options.kill and status["coverage"] > 0.3:
                running.pop("worker 2").popen.send_signal(signal.SIGKILL)
                running["worker 3"], options.kill = Process(worker), False
            if 0 < status["coverage"] < 0.9:
                for way, source in ("--connect", dial), ("--db", ["--db", db]):
                    query = start("query", options.verb, *source, "--format", "table")
                    latencies[way].append(query.wait().wall)
            time.sleep(0.5)
        used = {role: process.wait() for role, process in running.items()}
        segments = status_of("--db", db)["segments"]
    header("Role", "Wall s", "CPU s", "Of the peer's time", "Peak MB")
    for role, usage in used.items():
        share = f"{usage.cpu / peer / segments:.1%}" if peer else ""
        row(role, f"{usage.wall:.1f}", f"{usage.cpu:.1f}", share, f"{usage.megabytes:.0f}")
    print(f"\n{segments:,} segments")
    for way, seconds in latencies.items():
        if seconds:
            print(f"{len(seconds)} live queries by {way}: median {statistics.median(seconds) * 1000:.0f} ms, "
                  f"worst {max(seconds) * 1000:.0f} ms")


def page_seconds(db: str, verb: str) -> float:
    command = [RAMKA, "serve", "--db", db, "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        assert server.stderr is not None
        url = next(word for line in server.stderr for word in line.split() if word.startswith("http://"))
        url = url.replace("?", f"api/verb?verb={urllib.parse.quote(verb)}&limit=25&")
        seconds = []
        for _ in range(11):
            began = time.perf_counter()
            urllib.request.urlopen(url).read()
            seconds.append(time.perf_counter() - began)
        server.terminate()
    return statistics.median(seconds)


def commands(options: argparse.Namespace, _: list[str]) -> None:
    gold = f"--gold {options.gold}"
    quick = ["status", "query być --format table", "query być --format tsv", "query dziękować --format table"]
    slow = ["query --frame np(dat)", "counts", "counts --scores", "lexicon", f"compare {gold}",
            f"compare --with {options.db}", f"evaluate --filter paper {gold}",
            f"lexicon --filter learned {gold}"]
    header("Command", "Wall s", "Peak MB")
    for command in quick + slow:
        repeats = 11 if command in quick else 1
        runs = [start(*command.split(), "--db", options.db).wait() for _ in range(repeats)]
        shown = command.replace(options.gold, Path(options.gold).name).replace(options.db, "STORE")
        row(f"`{shown}`", f"{statistics.median(run.wall for run in runs):.3f}", f"{runs[0].megabytes:.0f}")
    row("The page's data for *być*", f"{page_seconds(options.db, 'być'):.3f}", "")


def main() -> None:
    arguments = sys.argv[1:] + ["--"]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=("count", "roles", "commands"))
    parser.add_argument("corpus", nargs="*")
    parser.add_argument("--peer", help="xmlwf:FOLDER or mawk:FOLDER")
    parser.add_argument("--variant", action="append", help="count: a row with these options too")
    parser.add_argument("--db", help="commands: the store; roles: where to keep the new one")
    parser.add_argument("--gold")
    parser.add_argument("--verb", default="mówić", help="roles: the verb of the live queries")
    parser.add_argument("--queries", action="store_true", help="roles: query while counting")
    parser.add_argument("--kill", action="store_true", help="roles, with --queries: replace a worker")
    split = arguments.index("--")
    options = parser.parse_intermixed_args(arguments[:split])
    benchmark = {"count": count, "roles": roles, "commands": commands}[options.what]
    benchmark(options, arguments[split + 1:-1])


if __name__ == "__main__":
    main()
