"""From any text to glyph codes: accents folded, buttons drawn as keys, long lines and names cut."""

from firmware import activities
from firmware.football.situation import AWAY, HOME
from firmware.ui.glyphs import BACK_KEY, BOX_KEY, CLOCK_KEY, ELLIPSIS, KNOB_KEY, SMALL

SHORTEST = 23  # columns: the top bar has that many for a name, and every line has too
_KEYS = ((b"CLOCK:", CLOCK_KEY), (b"BOX:", BOX_KEY), (b"BACK:", BACK_KEY), (b"KNOB:", KNOB_KEY))


def fold(text: str) -> bytes:
    """Return `text` as printable ASCII, with a question mark for a letter that has no likeness."""
    codes = text.encode()
    if len(codes) == len(text) and (not codes or (min(codes) >= 0x20 and "\x7f" not in text)):
        return codes
    likeness = activities.load("firmware.ui.accents", to_stay=True).likeness
    return b"".join([likeness(ord(letter)) for letter in text])


def spell(text: str) -> bytes:
    """Return the small font's codes for `text`, in which "CLOCK:" and its like are key caps."""
    codes = fold(text)
    if ":" in text:
        for name, key in _KEYS:
            codes = codes.replace(name, key)
    return codes


def shorten(codes: bytes, width: int, mark: bytes = ELLIPSIS) -> bytes:
    """Return as much as fits `width` in the small font, ending in `mark` if that is not all."""
    if SMALL.width(codes) <= width:
        return codes
    codes = codes[: width // 2]  # no glyph is narrower, with its gap
    while codes and SMALL.width(codes + mark) > width:
        codes = codes[:-1]
    return codes + mark


def wrap(text: str, width: int) -> "list[str]":
    """Break `text` at spaces into lines of the small font."""
    lines: list[str] = []
    space = SMALL.width(b" ") + 2 * SMALL.gap
    used = width
    for word in text.split():
        needed = SMALL.width(spell(word))
        used += space + needed
        if used > width:
            lines.append(word)
            used = needed
        else:
            lines[-1] += " " + word
    return lines


def short_names(names: "tuple[str, str]", width: int) -> "tuple[str, str]":
    """Cut both names to their initials or their start, so that the two never come out alike."""
    home, away = (fold(name).upper().replace(b"?", b"").strip() for name in names)
    short = [_abbreviate(home, width), _abbreviate(away, width)]
    if short[HOME] == short[AWAY]:
        alike = 0
        while home[alike : alike + 1] == away[alike : alike + 1] != b"":
            alike += 1
        short = [shorten(name[:2] + name[alike : alike + 1], width, b"") for name in (home, away)]
    if short[HOME] == short[AWAY]:
        short = [b"", b""]
    return (
        (short[HOME] or shorten(b"HOME", width, b"")).decode(),
        (short[AWAY] or shorten(b"AWAY", width, b"")).decode(),
    )


def _abbreviate(name: bytes, width: int) -> bytes:
    words = name.split()
    if len(words) > 1 and SMALL.width(name) > width:
        name = bytes([word[0] for word in words])
    return shorten(name, width, b"")
