"""The Pico's filesystem, on a flash chip that remembers every write so that any can be cut."""

from collections import Counter
from contextlib import contextmanager

from littlefs import LittleFS, LittleFSError, UserContext

BLOCK = 4096
PICO_BLOCKS = 352


class Flash(UserContext):
    def __init__(self, image):
        super().__init__(buffer=bytearray(image))
        self.writes = []  # (offset, bytes), an erase being a block of 0xFF
        self.erases = Counter()

    def read(self, cfg, block, off, size):
        return self.buffer[block * BLOCK + off : block * BLOCK + off + size]

    def prog(self, cfg, block, off, data):
        return self._write(block * BLOCK + off, bytes(data))

    def erase(self, cfg, block):
        self.erases[block] += 1
        return self._write(block * BLOCK, b"\xff" * BLOCK)

    def _write(self, offset, data):
        self.writes.append((offset, data))
        self.buffer[offset : offset + len(data)] = data
        return 0


class FlashDisk:
    """The HAL's `Disk`, on littlefs as the firmware mounts it, or as MicroPython does (256)."""

    def __init__(self, image=None, blocks=24, least_write=64):
        self.flash = Flash(image or b"\xff" * BLOCK * blocks)
        self.fs = LittleFS(
            self.flash,
            mount=False,
            block_size=BLOCK,
            block_count=len(self.flash.buffer) // BLOCK,
            read_size=32,
            prog_size=least_write,
            cache_size=4 * least_write,
            lookahead_size=32,
            block_cycles=100,
        )
        if image is None:
            self.fs.format()
        self.fs.mount()  # never formats: a cut that broke the filesystem fails the test
        if image is None:
            self.fs.mkdir("/data")

    @property
    def image(self):
        return bytes(self.flash.buffer)

    def cuts(self, action):
        """Run `action`, then give the disk as each possible power cut would have left it."""
        image, self.flash.writes = bytearray(self.image), []
        action()
        for offset, data in list(self.flash.writes):
            yield FlashDisk(bytes(image))
            image[offset : offset + len(data) // 8] = data[: len(data) // 8]
            yield FlashDisk(bytes(image))
            image[offset : offset + len(data)] = data
        yield FlashDisk(bytes(image))

    def fill(self):
        """Use up every free block, outside the data folder."""
        for count in range(self.fs.block_count):
            try:
                self._put(f"../ballast{count}", "wb", b"x" * BLOCK)
            except OSError:
                return

    def names(self):
        return sorted(self.fs.listdir("/data"))

    def size(self, name):
        with _as_os_error():
            return self.fs.stat("/data/" + name).size

    def read(self, name, offset=0, length=-1):
        with _as_os_error(), self.fs.open("/data/" + name, "rb") as file:
            file.seek(offset)
            return file.read(length)

    def write(self, name, *pieces):
        self._put(name, "wb", b"".join(pieces))

    def stream(self, name, pieces):
        self.write(name, *pieces)

    def append(self, name, *pieces):
        # Unlike MicroPython's, this binding's "a" does not create a file.
        self._put(name, "ab" if name in self.names() else "wb", b"".join(pieces))

    def rename(self, name, new_name):
        with _as_os_error():
            self.fs.rename("/data/" + name, "/data/" + new_name)

    def remove(self, name):
        with _as_os_error():
            self.fs.remove("/data/" + name)

    def free(self):
        return (self.fs.block_count - self.fs.used_block_count) * BLOCK

    def _put(self, name, mode, data):
        with _as_os_error():
            file = self.fs.open("/data/" + name, mode, buffering=0)
            try:
                file.write(data)
            finally:
                file.close()


@contextmanager
def _as_os_error():
    try:
        yield
    except LittleFSError as error:
        raise OSError(-error.code, error.name) from error
