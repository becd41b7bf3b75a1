"""Stand-ins for a worker and a coordinator, so that a test decides what is said, and when."""

import functools
import subprocess
import tempfile
import time

import zmq
from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

from cluster import PATIENCE
from harness import ROOT


@functools.cache
def message_type(name):
    with tempfile.NamedTemporaryFile() as compiled:
        subprocess.run(["protoc", "--include_imports", "-o", compiled.name, "proto/messages.proto"],
                       cwd=ROOT, check=True)
        files = descriptor_pb2.FileDescriptorSet.FromString(compiled.read()).file
    pool = descriptor_pool.DescriptorPool()
    for file in files:
        pool.Add(file)
    descriptor = pool.FindMessageTypeByName(f"ramka.proto.{name}")
    return message_factory.MessageFactory(pool).GetPrototype(descriptor)


def envelope(protocol=2, **body):
    return message_type("Envelope")(protocol=protocol, **body)


def key_pair(path):
    secret = path.read_bytes().split()[-1]
    return zmq.curve_public(secret), secret


class Peer:
    def __init__(self, kind):
        self.socket = zmq.Context.instance().socket(kind)
        self.socket.linger = 0
        self.route = []

    def send(self, message, payload=b""):
        self.socket.send_multipart([*self.route, message.SerializeToString(), payload])

    def receive(self, *kinds):
        """The next envelope with one of these bodies, and its payload."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            if self.socket.poll(100):
                *self.route, head, payload = self.socket.recv_multipart()
                message = message_type("Envelope").FromString(head)
                if message.WhichOneof("body") in kinds:
                    return message, payload
        raise AssertionError(f"waited in vain for {kinds}")


class Listener(Peer):
    """Passes for a coordinator."""

    def __init__(self, key):
        super().__init__(zmq.ROUTER)
        self.socket.curve_secretkey = key_pair(key)[1]
        self.socket.curve_server = True
        self.address = f"127.0.0.1:{self.socket.bind_to_random_port('tcp://127.0.0.1')}"


class Dialler(Peer):
    """Passes for a worker."""

    def __init__(self, address, key):
        self.address, self.key = address, key
        self.dial()

    def dial(self):
        Peer.__init__(self, zmq.DEALER)
        public, self.socket.curve_secretkey = key_pair(self.key)
        self.socket.curve_publickey = self.socket.curve_serverkey = public
        self.socket.connect(f"tcp://{self.address}")

    def dial_anew(self):
        """To the coordinator, it is killed and another takes its place."""
        self.socket.close(linger=1000)
        self.dial()

    def ask(self, confirm=True, patient=True):
        """A chunk and its bytes, or the word that the run is over; unless `patient`, also that to wait."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            self.send(envelope(ask={"name": b"stand-in"}))
            message, payload = self.receive("chunk", "wait", "finish", "refusal")
            if confirm and message.HasField("chunk"):
                self.send(envelope(heartbeat={"leases": [message.chunk.lease]}))
            if not (patient and message.HasField("wait")):
                return message, payload
        raise AssertionError("waited in vain for a chunk")

    def catch_up(self):
        """Returns once the coordinator has read all that was sent, and has sent no chunk meanwhile."""
        self.send(envelope(fetch=b"nothing"))
        assert self.receive("blob", "chunk")[0].HasField("blob")


class Relay(Dialler):
    """A worker that moves only when told to. A real one does its counting."""

    def __init__(self, cluster):
        super().__init__(cluster.address, cluster.key)
        self.desk = Listener(cluster.key)
        self.worker = cluster.worker(address=self.desk.address)
        self.desk.receive("ask")

    def tally_of(self, chunk, text):
        # The worker dials anew after a long silence, and only its latest message tells where it is.
        while self.desk.socket.poll(0):
            *self.desk.route, _, _ = self.desk.socket.recv_multipart()
        self.desk.send(chunk, text)
        while True:
            message, payload = self.desk.receive("ask", "fetch", "tally")
            if message.HasField("tally"):
                return message, payload
            if message.HasField("fetch"):
                self.send(message)
                self.desk.send(*self.receive("blob"))
            elif message.ask.leases:
                self.desk.send(envelope(wait={}))

    def count(self, chunks):
        """Hands in so many tallies, and returns the number of segments in them."""
        segments = 0
        for _ in range(chunks):
            message, payload = self.tally_of(*self.ask())
            self.send(message, payload)
            segments += message_type("Tally").FromString(payload).totals.segments
        self.catch_up()
        return segments
