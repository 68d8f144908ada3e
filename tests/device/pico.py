"""A Pico's raw REPL and real littlefs, without the chip: the jobs' code runs here on CPython."""

import builtins
import errno
import io
import socket
import threading
from contextlib import contextmanager, suppress
from types import SimpleNamespace

from littlefs import LittleFS, LittleFSError

from refbox.device.connection import finish
from refbox.device.jobs.remote import Remote

BLOCK = 4096


class CablePulled(Exception):
    pass


class Pico:
    def __init__(self, files, blocks=100):
        self.disk = LittleFS(
            block_size=BLOCK, block_count=blocks, read_size=32, prog_size=256, cache_size=1024
        )
        self.commands_left = float("inf")
        self.heap_bytes = 233_664
        self.garble = lambda text: text
        self.remote = Remote(self.execute)
        for path, data in files.items():
            self.disk.makedirs("/" + path.rpartition("/")[0], exist_ok=True)
            with self._open(path, "wb") as file:
                file.write(data)

    @property
    def files(self):
        paths = (
            f"{up}/{name}".lstrip("/") for up, _, names in self.disk.walk("/") for name in names
        )
        return {path: self._read(path) for path in paths}

    @property
    def free_blocks(self):
        return self.disk.block_count - self.disk.used_block_count

    def _read(self, path):
        with self._open(path, "rb") as file:
            return file.read()

    @contextmanager
    def _open(self, path, mode):
        with self.disk.open(path, mode, buffering=0) as file:
            yield file

    def _stat(self, path):
        if path not in self.files:
            raise OSError(errno.ENOENT)
        return [self.disk.stat(path).size] * 7

    def _list(self, folder):
        return [
            (e.name, 0x4000 if e.type == 2 else 0x8000, 0, e.size)
            for e in self.disk.scandir(folder)
        ]

    async def execute(self, code):
        self.commands_left -= 1
        if self.commands_left < 0:
            raise CablePulled
        board = SimpleNamespace(name="micropython", version=(1, 24, 1), _mpy=6)
        modules = {
            "sys": SimpleNamespace(platform="rp2", implementation=board),
            "gc": SimpleNamespace(mem_free=lambda: self.heap_bytes, mem_alloc=int, threshold=int),
            "os": SimpleNamespace(
                ilistdir=self._list,
                statvfs=lambda _: [self.free_blocks] * 5,
                stat=self._stat,
                mkdir=self.disk.mkdir,
                remove=self.disk.remove,
                rename=self.disk.rename,
            ),
        }
        printed = io.StringIO()
        names = {
            "__import__": lambda name, *_: modules.get(name) or __import__(name),
            "open": self._open,
            "print": lambda value: print(value, end="\r\n", file=printed),
        }
        try:
            exec(self.garble(code), {"__builtins__": vars(builtins) | names})
        except LittleFSError as error:
            full = error.code == LittleFSError.Error.LFS_ERR_NOSPC
            return "", f"Traceback:\r\nOSError: {errno.ENOSPC if full else errno.EIO}\r\n"
        return self.garble(printed.getvalue()), ""


@contextmanager
def repl_port(pico):
    """Serves the raw REPL of `pico` on a loopback port, and yields its URL."""
    done = threading.Event()

    def serve():
        while not done.is_set():
            with suppress(TimeoutError, ConnectionError), server.accept()[0] as client:
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                _converse(pico, client)

    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(0.05)
        thread = threading.Thread(target=serve, daemon=True)
        thread.start()
        yield f"socket://127.0.0.1:{server.getsockname()[1]}"
        done.set()
        thread.join()


def _converse(pico, client):
    """It takes code in raw-paste mode, with one window that is large enough for any command."""
    prompt, heard, pasting = b"raw REPL; CTRL-B to exit\r\n>", b"", False
    while news := client.recv(1 << 16):
        heard += news
        if heard.endswith(b"\x05A\x01"):
            reply, pasting = b"R\x01\xff\xff\x01", True
        elif heard.endswith(b"\x01"):
            reply = prompt
        elif not heard.endswith(b"\x04"):
            continue
        elif not pasting:
            reply = b"soft reboot\r\n" + prompt
        elif b"machine.reset()" in heard:
            reply = b"\x04"
        else:
            printed, traceback = finish(pico.execute(heard[:-1].decode()))
            reply, pasting = f"\x04{printed}\x04{traceback}\x04>".encode(), False
        client.sendall(reply)
        heard = b""
