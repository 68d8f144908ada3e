"""The benchmark: timing and heap, measured on the emulated chip. See docs/performance.md."""

import refbox  # noqa: F401  (It puts the firmware and its libraries on the path.)
