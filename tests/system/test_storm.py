"""Random faults during runs, and accidents between them, leave the counts of an undisturbed run."""

import collections
import gzip
import os
import random
import shutil
import time
import types

from cluster import Cluster, results, until
from harness import counts, ramka
from stores import DAMAGE
from writers import COMPRESSIONS, save, tar, zipped

FAULTS = int(os.environ.get("RAMKA_FAULTS", 30))
SEED = int(os.environ.get("RAMKA_SEED", 1))


class Files:
    """A corpus whose files are packed anew, moved and copied, with no change to their texts."""

    def __init__(self, source, folder):
        self.path, self.names = shutil.copytree(source, folder), 0
        self.texts = {path: gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
                      for path in sorted(self.path.iterdir())}

    def add(self, text, rng):
        packings = [bytes, COMPRESSIONS["zstd"], lambda data: gzip.compress(data, rng.randint(1, 3)),
                    lambda data: tar([("inside", data)]), lambda data: zipped([("inside", data)])]
        self.names += 1
        self.texts[save(self.path / rng.choice("abc") / str(self.names), rng.choice(packings)(text))] = text

    def choose(self, rng):
        return rng.choices(list(self.texts), [len(text) ** 0.5 for text in self.texts.values()])[0]

    def repack(self, rng):
        path = self.choose(rng)
        path.unlink()
        self.add(self.texts.pop(path), rng)

    def copy(self, rng):
        self.add(self.texts[self.choose(rng)], rng)


class Storm:
    """One count by three workers under random faults. Whatever is killed is started again."""

    def __init__(self, cluster, files, rng):
        self.cluster, self.files, self.rng = cluster, files, rng
        self.start()
        self.workers = [cluster.worker() for _ in range(3)]
        self.frozen = None
        self.segments = 0
        self.accidents = set()

    def start(self):
        self.roles = {"aggregator": self.cluster.aggregator(), "coordinator": self.cluster.coordinator()}

    def look(self):
        status = self.cluster.status()
        assert status.get("segments", 0) >= self.segments, "the counts went backwards"
        self.segments = status.get("segments", 0)
        return status

    def await_progress(self):
        before = self.segments

        def has_progressed():
            over = any(role.poll() is not None for role in self.roles.values())
            status = self.look()
            assert not over or status.get("complete"), "a role has ended before the run"
            return status.get("counted") or self.segments > before

        until(has_progressed, "progress")

    def damage(self):
        """Damage must cost the store nothing, or else be reported; a copy then takes its place."""
        db, spare = self.cluster.db, self.cluster.folder / "spare"
        shutil.copytree(db, spare, ignore=shutil.ignore_patterns("*.sock"))
        before = counts(db)
        DAMAGE[self.rng.choice([kind for kind in DAMAGE if "table" not in kind
                                or list(db.rglob("*.sst"))])](db, self.rng)
        done = ramka("counts", "--db", db, status=None)
        assert "the store is damaged" in done.stderr if done.returncode else done.stdout == before
        if done.returncode:
            assert "the store is damaged" in self.cluster.run(workers=1).ends(1)
            shutil.rmtree(db)
            shutil.copytree(spare, db)
        shutil.rmtree(spare)

    def between_runs(self, accident):
        for role in self.roles.values():
            role.terminate() if self.rng.random() < 0.5 else role.kill()
        for role in self.roles.values():
            role.wait()
        if accident == "damage":
            self.damage()
        elif accident != "stop":
            getattr(self.files, accident)(self.rng)
        self.accidents.add(accident)
        self.start()

    def strike(self):
        fault = self.rng.choice(["aggregator", "coordinator", "worker", "freeze"] * 2 + ["stop", "damage",
                                                                                         "repack", "copy"])
        index = self.rng.randrange(len(self.workers))
        if fault == "freeze":
            if self.frozen:
                self.frozen.thaw()
            self.frozen = self.workers[index]
            self.frozen.freeze()
        elif fault == "worker":
            self.workers[index].destroy()
        elif fault in self.roles:
            self.roles[fault].destroy()
            self.roles[fault] = getattr(self.cluster, fault)()
        else:
            self.between_runs(fault)
        self.workers = [worker if worker.poll() is None else self.cluster.worker() for worker in self.workers]
        return fault

    def faults(self):
        """Yields those that struck after the first commit and before the last."""
        self.await_progress()
        while True:
            time.sleep(self.rng.uniform(0, 0.05))
            fault = self.strike()
            if self.look()["counted"]:
                return
            yield fault
            # Most faults meet a cluster at work, and the rest one that is still recovering.
            if self.rng.random() < 0.7:
                self.await_progress()


def test_random_faults_and_accidents_change_nothing(tmp_path, long_corpus):
    rng, landed, runs = random.Random(SEED), collections.Counter(), 0
    while landed.total() < FAULTS:
        runs += 1
        assert runs <= FAULTS, "the runs end before faults can land"
        folder = tmp_path / str(runs)
        files = Files(long_corpus.path, folder / "corpus")
        with Cluster(folder, types.SimpleNamespace(path=files.path)) as cluster:
            cluster.chunk_size = "512B"
            storm = Storm(cluster, files, rng)
            for fault in storm.faults():
                landed[fault] += 1
                if landed.total() == FAULTS:
                    break
            until(lambda: cluster.status()["lexicon"], "the lexicon")
            assert cluster.status()["complete"] and cluster.status()["left_out"] == []
            # Which sentences are the examples depends on the bytes of the files that were counted.
            compared = 2 if storm.accidents & {"repack", "copy"} else 3
            assert results(cluster.db)[:compared] == long_corpus.results[:compared]
        shutil.rmtree(folder)
    print(f"seed {SEED}: {landed.total()} faults in {runs} runs: {dict(landed)}")
