"""Stores of random sentences: what they must hold, and what may befall them."""

import gzip
import json
import os
import shutil
import signal
import subprocess
import time
from collections import Counter

import pytest

from harness import RAMKA, counts, ramka, random_sentences, status, vertical


def model(sentences):
    """What `ramka counts` must print for random_sentences under the grammar paper."""
    k = Counter()
    for sentence in sentences:
        slots, preposition, verb = [], None, sentence[1][1]
        for _, lemma, tag in sentence[2:]:
            kind, *values = tag.split(":")
            if lemma == "się":
                verb += " się"
            elif kind == "prep":
                preposition = lemma
            elif kind == "subst":
                slots.append(f"prepnp({preposition},{values[1]})" if preposition else f"np({values[1]})")
                preposition = None
        k[verb, "+".join(sorted(set(slots))) or "none"] += 1
    n, f = Counter(), Counter()
    for (verb, frame), count in k.items():
        n[verb] += count
        f[frame] += count
    lines = (f"{verb}\t{frame}\t{k[verb, frame]}\t{n[verb]}\t{f[frame]}\n" for verb, frame in sorted(k))
    return "verb\tframe\tk\tn\tf\n" + "".join(lines)


def write(path, sentences):
    path.parent.mkdir(exist_ok=True)
    text = vertical(sentences).encode()
    path.write_bytes(gzip.compress(text) if path.suffix == ".gz" else text)


def run(corpus, db, *options, **expected):
    return ramka("run", corpus, "--db", db, "--grammar", "paper", *options, **expected)


def results(db):
    """Counts, lexicon and some verbs' evidence."""
    verbs = "rób0ać", "rób1ać się"
    evidence = [ramka("query", verb, "--db", db, "--format", "json").stdout for verb in verbs]
    assert all(json.loads(text)["frames"][0]["examples"] for text in evidence)
    return counts(db), (db / "lexicon.tsv").read_text(), evidence


def contents(folder):
    return {path: (path.stat().st_mtime_ns, path.is_file() and path.read_bytes())
            for path in folder.rglob("*")}


class Counted:
    """A folder with one file, and its store."""

    def __init__(self, folder, sentences=None):
        self.corpus, self.db = folder / "corpus", folder / "db"
        self.file = self.corpus / "first.vert"
        self.sentences = sentences or list(random_sentences(1, 400))
        write(self.file, self.sentences)
        self.run()

    def run(self, *options, **expected):
        return run(self.corpus, self.db, *options, **expected).stderr

    def is_unchanged(self):
        return counts(self.db) == model(self.sentences) and status(self.db)["complete"]


def interrupt(corpus, db, chunk_size, after, how, *options):
    """Sends a signal to a run once it has committed more than `after` segments; returns how it ended."""
    command = [RAMKA, "run", corpus, "--db", db, "--grammar", "paper", "--chunk-size", chunk_size, *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            while process.poll() is None:
                # The run is held but for moments, so that it cannot end between two looks.
                process.send_signal(signal.SIGSTOP)
                with subprocess.Popen([RAMKA, "status", "--db", db, "--format", "json"],
                                      stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as reader:
                    while reader.poll() is None:
                        process.send_signal(signal.SIGCONT)
                        time.sleep(0.002)
                        process.send_signal(signal.SIGSTOP)
                        time.sleep(0.02)
                    if reader.returncode == 0 and json.load(reader.stdout)["segments"] > after:
                        process.send_signal(how)
                        process.send_signal(signal.SIGCONT)
                        said = process.communicate(timeout=60)[1]
                        return subprocess.CompletedProcess(command, process.returncode, stderr=said)
                process.send_signal(signal.SIGCONT)
        finally:
            process.kill()
    pytest.fail("the run ended before it could be interrupted")


def halve(path):
    os.truncate(path, path.stat().st_size // 2)


def zero(path):
    path.write_bytes(bytes(path.stat().st_size))


def one(db, pattern, rng):
    return rng.choice(sorted((db / "rocksdb").glob(pattern)))


# What an interrupted copy may leave of a finished store.
DAMAGE = {
    "no CURRENT": lambda db, rng: (db / "rocksdb" / "CURRENT").unlink(),
    "an empty CURRENT": lambda db, rng: (db / "rocksdb" / "CURRENT").write_text(""),
    "no MANIFEST": lambda db, rng: one(db, "MANIFEST-*", rng).unlink(),
    "half a MANIFEST": lambda db, rng: halve(one(db, "MANIFEST-*", rng)),
    "a missing table": lambda db, rng: one(db, "*.sst", rng).unlink(),
    "half a table": lambda db, rng: halve(one(db, "*.sst", rng)),
    "a zeroed table": lambda db, rng: zero(one(db, "*.sst", rng)),
    "no database": lambda db, rng: shutil.rmtree(db / "rocksdb"),
    "no marker": lambda db, rng: (db / "ramka-store").unlink(),
    "half a marker": lambda db, rng: halve(db / "ramka-store"),
}
