"""Three hosts, as network namespaces: workers - coordinator - aggregator."""

import os
import shutil
import subprocess

import pytest

from cluster import until

HOSTS = ("workers", "coordinator", "aggregator")


def namespace(host):
    return f"ramka-{os.getpid()}-{host}"


def on(host):
    return ["ip", "netns", "exec", namespace(host)]


def ip(host, command):
    subprocess.run(["ip", "-n", namespace(host), *command.split()], check=True)


@pytest.fixture
def hosts():
    """The coordinator's link to each other host bears that host's name."""
    made = [host for host in HOSTS
            if shutil.which("ip") and subprocess.run(["ip", "netns", "add", namespace(host)]).returncode == 0]
    try:
        if len(made) < len(HOSTS):
            pytest.skip("network namespaces need root and iproute2")
        for number, host in enumerate(("workers", "aggregator"), 1):
            ip("coordinator", f"link add {host} type veth peer name uplink netns {namespace(host)}")
            for end, link, last in (("coordinator", host, 1), (host, "uplink", 2)):
                ip(end, f"address add 10.0.{number}.{last}/24 dev {link}")
                ip(end, f"link set {link} up")
        # At this rate the corpus takes seconds to cross, however fast the machine is.
        subprocess.run([*on("coordinator"), *"tc qdisc add dev workers root tbf".split(),
                        *"rate 20mbit burst 32kb latency 1s".split()], check=True)
        yield
    finally:
        for host in made:
            subprocess.run(["ip", "netns", "delete", namespace(host)], check=True)


@pytest.mark.parametrize("link", ["workers", "aggregator"])
def test_a_link_is_cut_and_restored(hosts, cluster, long_corpus, link):
    cluster.corpus = long_corpus
    cluster.address, cluster.aggregator_address = "*:7700", "10.0.2.2:7701"
    cluster.aggregator(inside=on("aggregator"))
    cluster.coordinator(inside=on("coordinator"))
    for _ in range(2):
        cluster.worker(address="10.0.1.1:7700", inside=on("workers"))
    until(cluster.segments, "a commit")
    ip("coordinator", f"link set {link} down")
    until(lambda: not cluster.status()["workers"], "the workers to be missed")
    assert not cluster.status()["complete"]
    ip("coordinator", f"link set {link} up")
    for process in cluster.processes:
        process.ends()
    cluster.assert_exact()
