"""Boxes for the league's commands to talk to, each on a loopback port of its own."""

import json
import select
import socket
import threading
import time
from contextlib import contextmanager, suppress
from functools import partial

from background import running
from firmware.link import Link
from refbox.league.connection import Connection
from refbox.league.scoreboard.follower import Follower
from refbox.league.scoreboard.server import ScoreboardServer
from refbox.sim.hal import SimHal

SLICE_S = 0.005


class StagedBox:
    """The real link, in front of whatever state a test puts there."""

    def __init__(self, state=None):
        self.hal = SimHal()
        self.state = state or {"game": None, "phase": "start"}
        self.quiet = True
        self.now = 0
        self.link = Link(self.hal, lambda: self.state)

    def show(self, **changes):
        self.state = {**self.state, **changes}
        self.link.note_change()

    def wait(self, seconds):
        for _ in range(round(seconds * 1000)):
            self.link.step(self.now, self.quiet)
            self.now += 1


def follow(state, line):
    """The state after one line from a watched box."""
    reply = json.loads(line)
    return reply["state"] if "state" in reply else state | reply.get("change", {})


def with_records(records):
    box = StagedBox()
    for name, data in records.items():
        box.hal.disk.write(name, data)
    return box


class Wire:
    """Runs a Bench or a StagedBox in real time, and serves its USB port to one client at a time."""

    def __init__(self, box):
        self.box = box
        self.heard = b""  # every byte that a client has sent
        self.plugged = True
        self.frozen = False
        self.lock = threading.Lock()  # hold it to work the box's controls
        self._server = socket.create_server(("127.0.0.1", 0))
        self.port = self._server.getsockname()[1]
        self.url = f"socket://127.0.0.1:{self.port}"
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._serve)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._done.set()
        self._thread.join()
        self._server.close()

    def _serve(self):
        while not self._done.is_set():
            if select.select([self._server], [], [], SLICE_S)[0]:
                with self._server.accept()[0] as client, suppress(ConnectionError):
                    self._relay(client)

    def _relay(self, client):
        usb = self.box.hal.usb
        while self.plugged and not self._done.is_set():
            data = b""
            if select.select([client], [], [], SLICE_S)[0] and not (data := client.recv(4096)):
                return
            self.heard += data
            if not self.frozen:
                with self.lock:
                    usb.send(data)
                    self.box.wait(SLICE_S)
                    client.sendall(usb.take())


@contextmanager
def scoreboard(port, http_port=0):
    """The server of a scoreboard that follows `port`."""
    follower = Follower(partial(Connection, port), lambda message: None)
    server = ScoreboardServer(("127.0.0.1", http_port), follower)
    follower.start()
    with running(server.run()):
        try:
            yield server
        finally:
            follower.stop()


def until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result
