"""Real role processes on loopback, and what an undisturbed run would have given."""

import contextlib
import gzip
import itertools
import json
import os
import signal
import socket
import subprocess
import time

from harness import RAMKA, counts, ramka, random_sentences, vertical

PATIENCE = 180  # seconds; only a failing test waits so long


def until(condition, what):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.02)
    return value


# Below the ports that the kernel hands out, one of which another socket could get before a role binds it.
# Tests that run side by side have different ones.
PORTS = itertools.cycle(range(20000 + os.getpid() % 50, 32000, 50))


def free_address():
    for port in PORTS:
        with socket.socket() as probe, contextlib.suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return f"127.0.0.1:{port}"


def results(db):
    """All that must not depend on how a run went."""
    examples = [ramka("query", f"rób{n}ać", "--db", db, "--format", "json").stdout for n in (0, 1, 7, 30, 59)]
    return counts(db), (db / "lexicon.tsv").read_text(encoding="utf-8"), examples


class Corpus:
    """A large plain file, a large compressed one and some small ones, since each is cut in its own way."""

    def __init__(self, folder, sentences):
        def text(seed, share):
            return vertical(random_sentences(seed, int(sentences * share))).encode()

        self.path = folder / "corpus"
        self.path.mkdir()
        (self.path / "a.vert").write_bytes(text(0, 0.6))
        (self.path / "b.vert.gz").write_bytes(gzip.compress(text(1, 0.3), 1))
        for seed in range(2, 12):
            (self.path / f"c{seed}.vert").write_bytes(text(seed, 0.01))
        self.undisturbed = folder / "undisturbed"
        ramka("run", self.path, "--db", self.undisturbed, "--grammar", "paper", "--workers", 1)
        self.results = results(self.undisturbed)


class Process(subprocess.Popen):
    def __init__(self, command, log):
        self.log = log
        with log.open("w") as output:
            super().__init__(list(map(str, command)), stdin=subprocess.DEVNULL, stdout=output, stderr=output)

    def said(self):
        return self.log.read_text(encoding="utf-8")

    def ends(self, status=0):
        """Waits for it to exit with `status`, and returns what it said."""
        assert self.wait(PATIENCE) == status, self.said()
        return self.said()

    def destroy(self):
        self.kill()
        self.wait()

    def freeze(self):
        self.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.send_signal(signal.SIGCONT)


class Cluster:
    """Starts roles that know each other's addresses. `inside` is a command to run one under."""

    def __init__(self, folder, corpus):
        self.folder, self.corpus = folder, corpus
        self.db, self.key = folder / "db", folder / "key"
        self.address, self.aggregator_address = free_address(), free_address()
        self.chunk_size = "8KB"
        self.processes = []
        ramka("keygen", self.key)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.destroy()
            print(process.log.name, process.said())  # pytest shows it if the test failed

    def start(self, command, *arguments, inside=(), key=None):
        log = self.folder / f"{len(self.processes)}-{command}.log"
        self.processes.append(Process([*inside, RAMKA, command, *arguments, "--key", key or self.key], log))
        return self.processes[-1]

    def counting(self):
        return [self.corpus.path, "--grammar", "paper", "--chunk-size", self.chunk_size]

    def aggregator(self, **how):
        return self.start("aggregator", "--db", self.db, "--listen", self.aggregator_address, **how)

    def coordinator(self, *options, **how):
        return self.start("coordinator", *self.counting(), "--listen", self.address,
                          "--aggregator", self.aggregator_address, *options, **how)

    def run(self, *options, workers=0, **how):
        return self.start("run", *self.counting(), "--db", self.db, "--listen", self.address,
                          "--workers", workers, *options, **how)

    def worker(self, *options, address=None, threads=1, **how):
        return self.start("worker", "--connect", address or self.address, "--workers", threads, *options,
                          **how)

    def remote(self):
        return ["--connect", self.address, "--key", self.key]

    def status(self):
        """By --db; empty until the store is made."""
        done = ramka("status", "--db", self.db, "--format", "json", status=None)
        assert done.returncode == 0 or "is not a ramka store" in done.stderr, done.stderr
        return json.loads(done.stdout or "{}")

    def segments(self):
        return self.status().get("segments", 0)

    def assert_exact(self):
        assert self.status()["complete"]
        assert results(self.db) == self.corpus.results
