"""Who gets in, and what becomes of messages that should not have been sent."""

import socket

import pytest
import zmq

from cluster import PATIENCE, until
from harness import ramka
from wire import Dialler, Listener, Peer, Relay, envelope, key_pair, message_type

LIMIT = 256 << 20


def finish(cluster, run):
    cluster.worker().ends()
    run.ends()
    cluster.assert_exact()


def test_a_wrong_key_is_named_by_every_role_that_dials(cluster):
    other = cluster.folder / "other"
    ramka("keygen", other)
    aggregator = cluster.aggregator()
    refused = [cluster.coordinator(key=other)]
    refused[0].ends(1)
    coordinator = cluster.coordinator()
    refused += [cluster.worker(key=other), cluster.start("status", "--connect", cluster.address, key=other)]
    for process in refused:
        assert f"does not accept the key in {other}" in process.ends(1)
    finish(cluster, coordinator)
    aggregator.ends()


@pytest.mark.parametrize("knows", ["nothing", "the public key"])
def test_only_the_secret_key_admits(cluster, knows):
    run = cluster.run()
    until(run.said, "the port")
    outsider = Peer(zmq.DEALER)
    if knows == "the public key":
        outsider.socket.curve_publickey, outsider.socket.curve_secretkey = zmq.curve_keypair()
        outsider.socket.curve_serverkey = key_pair(cluster.key)[0]
    monitor = outsider.socket.get_monitor_socket(
        zmq.EVENT_HANDSHAKE_SUCCEEDED | zmq.EVENT_HANDSHAKE_FAILED_AUTH | zmq.EVENT_HANDSHAKE_FAILED_PROTOCOL
        | zmq.EVENT_HANDSHAKE_FAILED_NO_DETAIL)
    outsider.socket.connect(f"tcp://{cluster.address}")
    assert monitor.poll(PATIENCE * 1000)
    event = int.from_bytes(monitor.recv_multipart()[0][:2], "little")
    outsider.socket.disable_monitor()
    assert event == zmq.EVENT_HANDSHAKE_FAILED_AUTH or (
        knows == "nothing" and event != zmq.EVENT_HANDSHAKE_SUCCEEDED)
    finish(cluster, run)


def test_tcp_needs_a_key(cluster):
    for command in (["run", *cluster.counting(), "--db", cluster.db, "--listen", cluster.address],
                    ["aggregator", "--db", cluster.db, "--listen", cluster.address],
                    ["worker", "--connect", cluster.address], ["status", "--connect", cluster.address]):
        assert "--key" in ramka(*command, status=2).stderr


def test_keygen_writes_a_private_file_and_replaces_none(cluster):
    key = cluster.key.read_bytes()
    assert cluster.key.stat().st_mode & 0o777 == 0o600
    assert "already exists" in ramka("keygen", cluster.key, status=1).stderr
    assert cluster.key.read_bytes() == key


def test_another_protocol_version_is_named_at_both_ends(cluster):
    cluster.run()
    newer = Dialler(cluster.address, cluster.key)
    newer.send(envelope(protocol=99, ask={}))
    assert b"protocol version 2, not 99" in newer.receive("refusal")[0].refusal

    coordinator = Listener(cluster.key)
    worker = cluster.worker(address=coordinator.address)
    coordinator.receive("ask")
    coordinator.send(envelope(protocol=99, wait={}))
    assert "protocol version 99, not 2" in worker.ends(1)


@pytest.mark.parametrize("listening", [False, True], ids=["closed", "mute"])
def test_an_unreachable_address_is_named_at_the_deadline(cluster, listening):
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if listening:
            port.listen()
        cluster.aggregator_address = address = f"127.0.0.1:{port.getsockname()[1]}"
        for process in (cluster.worker("--timeout", 1, address=address), cluster.coordinator("--timeout", 1),
                        cluster.start("counts", "--connect", address, "--timeout", 1)):
            assert f"at {address} has not answered for 1 s" in process.ends(1)


def test_a_mixed_up_or_taken_address_is_explained(cluster):
    aggregator = cluster.aggregator()
    assert "workers dial the coordinator" in cluster.worker(address=cluster.aggregator_address).ends(1)
    cluster.address = cluster.aggregator_address
    assert f"cannot listen on {cluster.address}" in cluster.coordinator().ends(1)
    assert aggregator.poll() is None


def test_malformed_messages_are_refused_and_the_run_goes_on(cluster):
    aggregator, coordinator = cluster.aggregator(), cluster.coordinator()
    ask = envelope(ask={}).SerializeToString()
    for address in (cluster.address, cluster.aggregator_address):
        peer = Dialler(address, cluster.key)
        for frames in ([b""], [b"", b""], [b"\xff" * 50, b""], [ask], [ask, b"", b""],
                       [envelope().SerializeToString(), b""], [envelope(pong={}).SerializeToString(), b""]):
            peer.socket.send_multipart(frames)
            assert peer.receive("refusal", "chunk", "wait")[0].HasField("refusal")
    finish(cluster, coordinator)
    aggregator.ends()


def test_oversized_messages_are_refused_and_the_run_goes_on(cluster):
    run = cluster.run()
    peer = Dialler(cluster.address, cluster.key)
    peer.ask()
    # This one fits into a frame, but is too large to be passed on.
    peer.send(envelope(tally={}), bytes(LIMIT + 1))
    assert b"over the limit of 256 MB" in peer.receive("refusal")[0].refusal
    monitor = peer.socket.get_monitor_socket(zmq.EVENT_DISCONNECTED)
    peer.send(envelope(tally={}), bytes(LIMIT + 2048))
    assert monitor.poll(PATIENCE * 1000)
    peer.socket.disable_monitor()
    finish(cluster, run)


def test_unsound_tallies_add_nothing(cluster):
    run = cluster.run()
    relay = Relay(cluster)
    message, payload = relay.tally_of(*relay.ask())
    for spoil in (lambda tally: tally.ClearField("job"), lambda tally: tally.ClearField("parts"),
                  lambda tally: tally.verbs.pop(), lambda tally: tally.verbs[0].frames.sums.append(1),
                  lambda tally: tally.parts[0].ClearField("file"),
                  lambda tally: tally.parts.append(tally.parts[0])):
        tally = message_type("Tally").FromString(payload)
        spoil(tally)
        relay.send(message, tally.SerializeToString())
    relay.send(message, payload[:-1])
    segments = relay.count(1)
    assert until(cluster.segments, "a commit") == segments
    finish(cluster, run)
