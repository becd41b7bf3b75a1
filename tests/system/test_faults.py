"""Whatever befalls the processes, the results are those of an undisturbed run."""

import ctypes
import gzip
import signal
import subprocess
from pathlib import Path

import pytest

from cluster import until
from harness import counts, ramka, status
from wire import Dialler, Listener, Relay, envelope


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


def poison_of(cluster):
    """A sentence that stands once in the corpus, with its file and the line where it begins."""
    path = cluster.corpus.path / "a.vert"
    everything = b"".join(gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()
                          for file in cluster.corpus.path.iterdir())
    text = path.read_bytes()
    sentence = next(part for part in text.split(b"<s>\n")[900:] if everything.count(part) == 1)
    return sentence, path, text[:text.index(sentence)].count(b"\n")


@pytest.mark.parametrize("how", ["reported", "killed"])
def test_a_sentence_that_keeps_failing_is_set_aside_and_tried_by_the_next_run(cluster, how):
    run = cluster.run()
    relay, failures = Relay(cluster), 0
    poison, path, line = poison_of(cluster)
    while (offer := relay.ask())[0].HasField("chunk"):
        failures += poison in offer[1]
        if poison not in offer[1]:
            relay.send(*relay.tally_of(*offer))
        elif how == "reported":
            relay.send(envelope(failure={"lease": offer[0].chunk.lease, "reason": b"out of luck"}))
        else:
            relay.dial_anew()
    run.ends(3)
    [problem] = cluster.status()["left_out"]
    [place] = problem["places"]
    assert "set aside" in problem["cause"] and problem["count"] == 1 and failures <= 10
    assert place["file"] == str(path) and line - 2 <= place["line"] <= line
    assert place["detail"] == "out of luck" if how == "reported" else "killed" in place["detail"]
    assert cluster.status()["sentences"] == status(cluster.corpus.undisturbed)["sentences"] - 1
    cluster.run(workers=1).ends()
    assert cluster.status()["left_out"] == []
    cluster.assert_exact()


def test_a_chunk_that_is_only_too_large_for_the_workers_is_counted_in_smaller_ones(cluster):
    cluster.chunk_size = "200KB"
    run, relay = cluster.run(), Relay(cluster)
    while (offer := relay.ask())[0].HasField("chunk"):
        relay.dial_anew() if len(offer[1]) > 30_000 else relay.send(*relay.tally_of(*offer))
    run.ends()
    cluster.assert_exact()


@pytest.mark.parametrize("how", ["reported", "killed"])
def test_a_worker_that_fails_on_everything_gets_nothing_set_aside_beside_a_sound_one(cluster, how):
    cluster.chunk_size = "100KB"
    run, sound, sick = cluster.run(), Relay(cluster), Dialler(cluster.address, cluster.key)
    failures = 0
    while True:
        # The sick one is ten times as quick to ask.
        for _ in range(10):
            if not (offer := sick.ask(patient=False)[0]).HasField("chunk"):
                break
            failures += 1
            if how == "killed":
                sick.dial_anew()
            else:
                sick.send(envelope(failure={"lease": offer.chunk.lease, "reason": b"out of memory"}))
        offer = sound.ask(patient=False)
        if offer[0].HasField("finish"):
            break
        if offer[0].HasField("chunk"):
            sound.send(*sound.tally_of(*offer))
    run.ends()
    assert failures > 3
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
    piece.MergeFrom(type(piece)(layout={"format": b"poliqarp"}, blob=b"withheld"))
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


def test_a_full_disk_under_fresh_keeps_the_old_counts_and_says_how_to_go_on(cluster, small_disk):
    cluster.db = small_disk / "db"
    ramka("run", cluster.corpus.path / "c5.vert", "--db", cluster.db)
    before, run = counts(cluster.db), cluster.run("--fresh")
    segments = Relay(cluster).count(5)
    until(lambda: cluster.segments() == segments, "a commit")
    with pytest.raises(OSError, match="No space"):
        (small_disk / "ballast").write_bytes(bytes(8 << 20))
    cluster.worker()
    assert "without --fresh to go on" in run.ends(1)
    assert counts(cluster.db) == before
    (small_disk / "ballast").unlink()
    cluster.run(workers=1).ends()
    cluster.assert_exact()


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
