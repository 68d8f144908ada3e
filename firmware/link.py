"""The USB link: one line of words in, one line of JSON out. It never changes a game.

Every step does a bounded amount of work and none waits, whatever the host does. See docs/link.md.
"""

from binascii import b2a_base64, unhexlify

from micropython import const

from firmware import activities
from firmware.football.game import NEVER
from firmware.storage.records import record_names, record_number
from firmware.storage.slots import in_pieces

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from firmware.hal.interface import Hal

VERSION = 1
_HELP = const("Ask hello, state, watch, games, read NAME OFFSET, or copied NAME SIZE CRC")
_STEP_BYTES = const(64)  # One step reads or writes this many.
_BACKLOG_BYTES = const(128)  # Requests that wait for an answer may fill this many.
_CHUNK_BYTES = const(480)  # One reply holds this much of a record.
_CRC_BYTES = const(4)
_WATCH_MS = const(3000)
_REST_MS = const(50)  # A rest between answers bounds the garbage that a host can cause.
_CHUNK_REST_MS = const(10)
_PUT_OFF_MS = const(2000)
_RETRY_MS = const(5)
_PATIENCE_MS = const(500)  # A host has this long to take its reply.


class Link:
    def __init__(self, hal: "Hal", report: "Callable[[], dict[str, Any]]") -> None:
        self._hal = hal
        self._report = report
        self._heard = b""
        self._unsent: list[bytes | memoryview] = []
        self._torn = False  # the host has half a line
        self._give_up_at = 0
        self._rest_until = 0
        self._watch_until = 0
        self._changed = False
        self._told: dict[str, Any] | None = None  # the state as a watching host has it

    def note_change(self) -> None:
        """Note that the state may have changed. Only then is it rebuilt for a watching host."""
        self._changed = True

    def put_off(self, now: int) -> None:
        """Leave requests waiting for a while, since the game needs all of the heap."""
        self._rest_until, self._watch_until = now + _PUT_OFF_MS, 0

    def step(self, now: int, quiet: bool) -> int:
        """Do a little work, and return the ms until the next turn. Only `quiet` allows flash."""
        self._listen()
        if not self._unsent:
            if now >= self._watch_until:
                self._told = None
            has_news = self._changed and now < self._watch_until
            if not has_news and b"\n" not in self._heard:
                return NEVER
            if not has_news and now < self._rest_until:
                return self._rest_until - now
            self._make_a_reply(now, quiet, has_news)
        return 0 if self._send(now) else _RETRY_MS

    def _make_a_reply(self, now: int, quiet: bool, has_news: bool) -> None:
        heard = self._heard
        try:
            reply = self._news() if has_news else self._answer(now, quiet)
            self._unsent += [b"\n"] * self._torn + in_pieces(reply) + [b"\n"]
        except MemoryError:  # The step can then be tried again.
            self._heard, self._told, self._changed = heard, None, has_news
            raise
        self._give_up_at = now + _PATIENCE_MS
        if not has_news:
            self._rest_until = now + (_CHUNK_REST_MS if "data" in reply else _REST_MS)

    def _listen(self) -> None:
        """Read what has arrived. The port is always drained, or a Ctrl-C could be stuck in it."""
        news = self._hal.usb.read(_STEP_BYTES)
        if len(self._heard) + len(news) > _BACKLOG_BYTES:
            self._heard = b"?"  # The cut line is then answered with an error.
        if news:
            self._heard = (self._heard + news.replace(b"\r", b"\n")).lstrip()

    def _send(self, now: int) -> int:
        unsent, sent = self._unsent, 0
        while unsent and sent < _STEP_BYTES and (taken := self._hal.usb.write(unsent[0])):
            unsent[:1] = [memoryview(unsent[0])[taken:]] if taken < len(unsent[0]) else []
            sent += taken
        if sent:
            self._torn = bool(unsent)
            self._give_up_at = now + _PATIENCE_MS
        elif now >= self._give_up_at:
            self._unsent, self._told = [], None
        return sent

    def _answer(self, now: int, quiet: bool) -> "dict[str, Any]":
        line, rest = self._heard.split(b"\n", 1)
        self._heard = rest.lstrip()
        try:
            return self._obey(line.decode().lower().split(), now, quiet)
        except (ValueError, OverflowError):
            return {"error": _HELP}
        except OSError:
            return {"error": "Cannot read that record"}

    def _obey(self, words: "list[str]", now: int, quiet: bool) -> "dict[str, Any]":
        if words == ["watch"]:
            self._watch_until = now + _WATCH_MS
            return self._news()
        if words == ["state"]:
            self._told = None
            return self._news()
        if words == ["hello"]:
            self._watch_until = 0  # Any watch was an earlier program's.
            return {"refbox": VERSION}
        if words == ["games"]:
            return {"games": record_names(self._hal.disk)} if quiet else {"busy": True}
        verb, name, number, *more = words
        if record_number(name) and number.isdigit():
            if verb == "read" and not more:
                return self._read(name, int(number)) if quiet else {"busy": True}
            if verb == "copied" and len(more) == 1 and len(unhexlify(more[0])) == _CRC_BYTES:
                return self._copied(name, int(number), more[0]) if quiet else {"busy": True}
        raise ValueError

    def _news(self) -> "dict[str, Any]":
        """Return only the changed keys, since a whole state takes ten times as long to send."""
        told = self._told
        state = self._told = self._report()
        self._changed = False
        if told is None or len(told) != len(state) or not all(key in told for key in state):
            return {"state": state}
        return {"change": {key: state[key] for key in state if state[key] != told[key]}}

    def _read(self, name: str, offset: int) -> "dict[str, Any]":
        self._hal.heap.tidy()  # Many chunks' garbage could else be collected at a worse moment.
        size = self._hal.disk.size(name)
        chunk = self._hal.disk.read(name, offset, _CHUNK_BYTES) if offset < size else b""
        data = b2a_base64(chunk).decode().rstrip()
        return {"name": name, "size": size, "offset": offset, "data": data}

    def _copied(self, name: str, size: int, crc: str) -> "dict[str, Any]":
        try:
            shelf = activities.load("firmware.storage.shelf")
            noted = shelf.note_copy(self._hal.disk, name, size, int(crc, 16))
        except OSError:
            return {"error": "Cannot note a copy of that record"}
        return {"copied": name if noted else None}
