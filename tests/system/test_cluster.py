"""The roles as separate processes: starting, ending, stopping, and reading while they count."""

import itertools
import json
import signal
import socket

import pytest

from cluster import free_address, until
from harness import DATA, counts, needs_data, ramka, rows
from wire import Dialler, Relay, envelope


def count_a_part(cluster, chunks=5):
    """Returns the relay that did it, once the part is committed."""
    relay = Relay(cluster)
    segments = relay.count(chunks)
    until(lambda: cluster.segments() == segments, "a commit")
    return relay


@pytest.mark.parametrize("order", itertools.permutations(["aggregator", "coordinator", "worker"]),
                         ids="-".join)
def test_roles_start_in_any_order_and_exit_by_themselves(cluster, order):
    for role in order:
        process = getattr(cluster, role)()
        until(process.said, f"the {role} to start")
    for process in cluster.processes:
        process.ends()
    cluster.assert_exact()


def test_run_takes_remote_workers_on_a_port_of_its_choice(cluster):
    announcement = cluster.folder / "address"
    run = cluster.start("run", *cluster.counting(), "--db", cluster.db, "--workers", 0,
                        "--listen", "127.0.0.1:0", "--address-file", announcement)
    until(announcement.exists, "the address")
    port = announcement.read_text().strip().split(":")[1]
    assert "the run has ended" in cluster.worker(address=f"localhost:{port}", threads=3).ends()
    run.ends()
    cluster.assert_exact()


def test_run_shares_the_work_between_its_own_and_remote_workers(cluster, long_corpus):
    cluster.corpus, cluster.chunk_size = long_corpus, "512B"
    remote = Dialler(cluster.address, cluster.key)
    remote.send(envelope(ask={}))
    run = cluster.run(workers=1)
    assert remote.ask()[0].HasField("chunk")
    remote.receive("finish")
    run.ends()
    cluster.assert_exact()


def test_addresses_may_be_ipv6(cluster):
    try:
        with socket.create_server(("::1", 0), family=socket.AF_INET6) as probe:
            cluster.address = f"[::1]:{probe.getsockname()[1]}"
    except OSError:
        pytest.skip("there is no IPv6 loopback")
    for process in (cluster.run(), cluster.worker()):
        process.ends()
    cluster.assert_exact()


@needs_data
def test_a_binary_corpus_travels_with_its_dictionaries(cluster):
    counting = [DATA / "samples/poliqarp/lfg/v2", "--grammar", "paper", "--chunk-size", "2KB"]
    ramka("run", *counting, "--db", cluster.folder / "local")
    run = cluster.start("run", *counting, "--db", cluster.db, "--workers", 0, "--listen", cluster.address)
    cluster.worker(threads=2).ends()
    run.ends()
    assert counts(cluster.db) == counts(cluster.folder / "local")


def test_a_coordinator_with_nothing_to_count_still_dismisses_waiting_workers(cluster):
    ramka("run", *cluster.counting(), "--db", cluster.db)
    worker = cluster.worker()
    until(worker.said, "the worker to start")
    cluster.run().ends()
    worker.ends()


def test_a_worker_that_was_frozen_at_the_end_exits_when_thawed(cluster):
    run, sleeper = cluster.run(), cluster.worker()
    until(lambda: cluster.status().get("workers") or cluster.status().get("complete"), "the worker to join")
    sleeper.freeze()
    cluster.worker()
    run.ends()
    sleeper.thaw()
    sleeper.ends()
    cluster.assert_exact()


def test_workers_are_told_why_a_run_failed(cluster):
    ramka("run", *cluster.counting(), "--db", cluster.db)
    coordinator, worker = cluster.coordinator("--no-evidence"), cluster.worker()
    until(lambda: coordinator.said() and worker.said(), "both to start")
    cluster.aggregator()
    assert "--fresh" in coordinator.ends(1)
    assert "the run failed: the store was counted with evidence" in worker.ends(1)


def test_the_aggregator_outlasts_a_coordinator_that_dies_while_closing(cluster):
    ramka("run", *cluster.counting(), "--db", cluster.db)
    aggregator, doomed = cluster.aggregator(), Dialler(cluster.aggregator_address, cluster.key)
    doomed.send(envelope(session=1, hello=False))
    doomed.send(envelope(session=1, open={"settings": doomed.receive("ledger")[0].ledger.settings}))
    for _ in ("answered", "answered again, as if the answer had been lost"):
        doomed.send(envelope(session=1, close={}))
        assert doomed.receive("closed")[0].closed.status.counted
    cluster.coordinator().ends()
    aggregator.ends()
    cluster.assert_exact()


def test_a_second_writer_is_refused(cluster):
    run = cluster.run()
    count_a_part(cluster)
    second = ramka("run", *cluster.counting(), "--db", cluster.db, "--fresh", status=1)
    assert "another ramka is writing" in second.stderr
    assert "another ramka is writing" in cluster.aggregator().ends(1)
    cluster.worker().ends()
    run.ends()
    cluster.assert_exact()


def test_a_new_coordinator_displaces_the_old_one(cluster):
    aggregator, old = cluster.aggregator(), cluster.coordinator()
    count_a_part(cluster)
    cluster.address = free_address()
    new = cluster.coordinator()
    assert "a newer coordinator has taken over" in old.ends(1)
    for process in (cluster.worker(), new, aggregator):
        process.ends()
    cluster.assert_exact()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT], ids=lambda number: number.name)
def test_an_interrupted_run_commits_and_resumes(cluster, number):
    run = cluster.run()
    segments = Relay(cluster).count(5)
    run.send_signal(number)
    assert "what was counted is committed" in run.ends(1)
    assert cluster.segments() == segments
    said = cluster.run(workers=1).ends()
    assert f"counted {cluster.segments() - segments:,} new segments" in said
    cluster.assert_exact()


@pytest.mark.parametrize("role", ["aggregator", "coordinator"])
def test_a_role_is_stopped_and_started_while_the_other_carries_on(cluster, role):
    roles = {"aggregator": cluster.aggregator(), "coordinator": cluster.coordinator()}
    count_a_part(cluster)
    roles[role].terminate()
    assert "the same command goes on" in roles[role].ends(1)
    roles[role] = getattr(cluster, role)()
    for process in (cluster.worker(), *roles.values()):
        process.ends()
    cluster.assert_exact()


def test_live_answers_are_whole_and_say_what_they_cover(cluster):
    cluster.db = cluster.folder / ("long" * 50) / "db"  # a Unix socket's address holds 108 bytes
    cluster.aggregator(), cluster.coordinator()
    relay, segments = Relay(cluster), 0
    for _ in range(3):
        segments += relay.count(4)
        until(lambda: cluster.segments() == segments, "a commit")
        local, remote = ramka("counts", "--db", cluster.db), ramka("counts", *cluster.remote())
        assert local.stdout == remote.stdout
        assert sum(int(row["k"]) for row in rows(local.stdout)) == cluster.status()["observations"]
        for answer in (local, remote):
            assert f"still running: it covers {segments:,} segments" in answer.stderr
    for command in (["query", "rób0ać"], ["query", "--frame", "none"], ["lexicon"]):
        assert ramka(*command, "--db", cluster.db).stdout == ramka(*command, *cluster.remote()).stdout != ""


@pytest.mark.parametrize("source", ["--db", "--connect"])
def test_watch_follows_the_run_and_its_workers(cluster, source):
    run = cluster.run()
    relay = count_a_part(cluster)
    watch = cluster.start("status", "--watch", "--format", "json",
                          source, cluster.db if source == "--db" else cluster.address)

    def is_seen():
        relay.send(envelope(heartbeat={"name": b"node7"}))
        return "node7" in watch.said()

    until(is_seen, "the worker to be shown")
    cluster.worker()
    states = [json.loads(line) for line in watch.ends().splitlines()]
    assert not states[0]["complete"] and states[-1]["complete"]
    assert [state["segments"] for state in states] == sorted(state["segments"] for state in states)
    run.ends()
