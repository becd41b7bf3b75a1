"""Whatever befalls the processes, the results are those of an undisturbed run."""

import collections
import ctypes
import os
import random
import signal
import subprocess
import time
from pathlib import Path

import pytest

from cluster import Cluster, until
from harness import counts, ramka
from wire import Dialler, Listener, Relay, envelope

FAULTS = int(os.environ.get("RAMKA_FAULTS", 25))
SEED = int(os.environ.get("RAMKA_SEED", 1))


class Storm:
    """One run of three workers under random faults. Whatever is killed is started again."""

    def __init__(self, cluster, rng):
        self.cluster, self.rng = cluster, rng
        self.roles = {"aggregator": cluster.aggregator(), "coordinator": cluster.coordinator()}
        self.workers = [cluster.worker() for _ in range(3)]
        self.frozen = None
        self.segments = 0

    def look(self):
        status = self.cluster.status()
        assert status.get("segments", 0) >= self.segments, "the counts went backwards"
        self.segments = status.get("segments", 0)
        return status

    def await_progress(self):
        before = self.segments
        until(lambda: self.look().get("complete") or self.segments > before, "progress")

    def strike(self):
        victim = self.rng.choice(["aggregator", "coordinator", "worker", "freeze"])
        index = self.rng.randrange(len(self.workers))
        if victim == "freeze":
            if self.frozen:
                self.frozen.thaw()
            self.frozen = self.workers[index]
            self.frozen.freeze()
        elif victim == "worker":
            self.workers[index].destroy()
            self.workers[index] = self.cluster.worker()
        else:
            self.roles[victim].destroy()
            self.roles[victim] = getattr(self.cluster, victim)()
        return victim

    def faults(self):
        """Yields those that struck after the first commit and before the last."""
        self.await_progress()
        while True:
            time.sleep(self.rng.uniform(0, 0.05))
            victim = self.strike()
            if self.look()["complete"]:
                return
            yield victim
            # Most faults meet a cluster at work, and the rest one that is still recovering.
            if self.rng.random() < 0.7:
                self.await_progress()


def test_random_kills_and_freezes_change_nothing(tmp_path, long_corpus):
    rng, landed, runs = random.Random(SEED), collections.Counter(), 0
    while landed.total() < FAULTS:
        runs += 1
        assert runs <= FAULTS, "the runs end before faults can land"
        (tmp_path / str(runs)).mkdir()
        with Cluster(tmp_path / str(runs), long_corpus) as cluster:
            cluster.chunk_size = "512B"
            for victim in Storm(cluster, rng).faults():
                landed[victim] += 1
                if landed.total() == FAULTS:
                    break
            until(lambda: cluster.status()["lexicon"], "the lexicon")
            cluster.assert_exact()
    print(f"seed {SEED}: {landed.total()} faults in {runs} runs: {dict(landed)}")


def test_a_silent_workers_chunk_goes_to_another_and_its_late_tally_adds_nothing(cluster):
    run = cluster.run()
    slow, other = Relay(cluster), Relay(cluster)
    chunk, text = slow.ask()
    late = slow.tally_of(chunk, text)
    kept_back = other.tally_of(*other.ask())
    while (offer := other.ask())[1] != text:
        other.send(*other.tally_of(*offer))
    other.send(*other.tally_of(*offer))
    other.catch_up()
    slow.send(*late)
    slow.catch_up()
    other.send(*kept_back)
    run.ends()
    cluster.assert_exact()


def test_a_worker_behind_a_slow_link_is_sent_one_chunk_at_a_time(cluster):
    cluster.run()
    impatient = Dialler(cluster.address, cluster.key)
    impatient.ask(confirm=False)
    for _ in range(5):
        impatient.send(envelope(ask={}))
        impatient.catch_up()


def test_a_blob_is_asked_for_again_only_if_it_was_lost(cluster):
    coordinator = Listener(cluster.key)
    cluster.worker(address=coordinator.address)
    coordinator.receive("ask")
    coordinator.send(envelope(chunk={"lease": 1, "settings": b"large"}))
    assert coordinator.receive("fetch")[0].fetch == b"large"
    probe = coordinator.receive("fetch")[0].fetch
    assert probe != b"large"
    coordinator.send(envelope(blob=probe))
    until(lambda: coordinator.receive("fetch")[0].fetch == b"large", "a second request")


def test_workers_that_are_preempted_never_get_a_chunk_set_aside(cluster):
    cluster.chunk_size = "64MB"
    run = cluster.run()
    workers = [Dialler(cluster.address, cluster.key) for _ in range(5)]
    for worker in workers:
        assert worker.ask()[0].HasField("chunk")
        worker.send(envelope(leave={}))
    cluster.worker().ends()
    run.ends()
    cluster.assert_exact()


def test_a_lost_chunk_of_a_pipe_is_issued_again(cluster):
    text = cluster.corpus.path / "a.vert"
    run = cluster.start("run", "-", *cluster.counting()[1:], "--db", cluster.db, "--workers", 0,
                        "--listen", cluster.address, inside=["bash", "-c", 'exec "$@" < <(cat "$0")', text])
    assert Dialler(cluster.address, cluster.key).ask()[0].HasField("chunk")
    cluster.worker().ends()
    run.ends()
    ramka("run", text, "--grammar", "paper", "--db", cluster.folder / "file")
    assert counts(cluster.db) == counts(cluster.folder / "file")


def test_a_chunk_that_keeps_failing_is_set_aside_and_tried_by_the_next_run(cluster):
    run = cluster.run()
    relay = Relay(cluster)
    poison = (cluster.corpus.path / "c5.vert").read_bytes()
    while (offer := relay.ask())[0].HasField("chunk"):
        if poison in offer[1]:
            relay.send(envelope(failure={"lease": offer[0].chunk.lease, "reason": b"out of luck"}))
        else:
            relay.send(*relay.tally_of(*offer))
    run.ends(3)
    status = cluster.status()
    [problem] = status["left_out"]
    assert "set aside" in problem["cause"] and problem["count"] == 1
    assert problem["places"] == [{"file": str(cluster.corpus.path / "c5.vert"), "line": 1,
                                  "detail": "out of luck"}]
    assert status["files_done"] == status["files"] - 1
    cluster.run(workers=1).ends()
    assert cluster.status()["left_out"] == []
    cluster.assert_exact()


def test_a_worker_reports_a_chunk_that_fails_or_crashes_it(cluster):
    cluster.run()
    relay = Relay(cluster)
    chunk, text = relay.ask()
    relay.tally_of(chunk, text)
    relay.desk.send(chunk, text[:-1])
    assert relay.desk.receive("failure")[0].failure.lease == chunk.chunk.lease

    # A worker that awaits a binary corpus's dictionaries stays inside its chunk for as long as we like.
    piece = chunk.chunk.pieces[0]
    piece.MergeFrom(type(piece)(layout={"format": "POLIQARP"}, dictionaries=b"withheld"))
    relay.desk.send(chunk, text)
    while (request := relay.desk.receive("fetch")[0]).fetch != b"withheld":
        relay.send(request)
        relay.desk.send(*relay.receive("blob"))
    [thread] = [int(task.name) for task in Path(f"/proc/{relay.worker.pid}/task").iterdir()
                if (task / "comm").read_text() == "ramka worker\n"]
    ctypes.CDLL(None).tgkill(relay.worker.pid, thread, signal.SIGSEGV)
    assert relay.desk.receive("failure")[0].failure.reason == b"the worker died of SIGSEGV"
    relay.worker.ends(-signal.SIGSEGV)


def test_a_terminated_worker_takes_its_leave(cluster):
    coordinator = Listener(cluster.key)
    worker = cluster.worker(address=coordinator.address)
    coordinator.receive("ask")
    coordinator.send(envelope(wait={}))
    coordinator.receive("ask")
    worker.terminate()
    coordinator.receive("leave")
    assert "the run goes on without this worker" in worker.ends(1)


@pytest.fixture
def small_disk(tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", disk]).returncode != 0:
        pytest.skip("mounting a small disk needs root")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


def test_a_full_disk_is_an_error_and_the_store_resumes(cluster, small_disk):
    cluster.db = small_disk / "db"
    roles = [cluster.aggregator(), cluster.coordinator()]
    segments = Relay(cluster).count(5)
    until(lambda: cluster.segments() == segments, "a commit")
    with pytest.raises(OSError, match="No space"):
        (small_disk / "ballast").write_bytes(bytes(8 << 20))
    for process in (cluster.worker(), *roles):
        assert "No space left on device" in process.ends(1)
    assert cluster.segments() >= segments and not cluster.status()["complete"]
    assert "No space left on device" in cluster.run(workers=1).ends(1)
    (small_disk / "ballast").unlink()
    cluster.run(workers=1).ends()
    cluster.assert_exact()


def test_sixty_four_worker_processes(cluster, long_corpus):
    cluster.corpus, cluster.chunk_size = long_corpus, "1KB"
    aggregator, coordinator = cluster.aggregator(), cluster.coordinator("--timeout", 600)
    until(lambda: cluster.status().get("running"), "the store")
    # All wait at the coordinator's door, so that the first do not finish before the last have started.
    until(coordinator.said, "the port")
    coordinator.freeze()
    workers = [cluster.worker("--timeout", 600) for _ in range(64)]
    until(lambda: all(worker.said() for worker in workers), "the workers to start")
    coordinator.thaw()
    for process in (*workers, coordinator, aggregator):
        process.ends()
    cluster.assert_exact()
