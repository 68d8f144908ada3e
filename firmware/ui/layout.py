"""Where each part of a View goes: the top bar and the phase, then the stage, then the foot."""

from micropython import const

from firmware import activities
from firmware.football.situation import AWAY, HOME
from firmware.ui import glyphs
from firmware.ui.canvas import WIDTH
from firmware.ui.glyphs import ARROWS, HEADLINE, NUMERALS, SMALL
from firmware.ui.pieces import (
    FOOT_Y,
    captioned,
    fits,
    headline,
    icon,
    label,
    measure,
    pill,
    rect,
    tag,
)
from firmware.ui.top_bar import TopBar

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.football.view import View
    from firmware.ui.canvas import Canvas, Font
    from firmware.ui.pieces import Piece

# What starts on a page is far quicker to draw. The large fonts begin with two blank rows.
_STAGE_Y = const(16)
_UNDER_DICE_Y = const(40)
_LAST_LINE_Y = const(48)
_ARROW_ROOM = const(13)
_SMALL_ARROW_ROOM = const(10)
_WIDEST_ASIDE = const(44)
_GAP = const(5)

# The field strip is a column a yard: ten-yard marks on a rule, between striped end zones.
_POST = const(0x7F)
_END_ZONE = b"\x7c\x40" * 5 + b"\x7c"
_HALF = _END_ZONE + (b"\x40" * 9 + b"\x60") * 4 + b"\x40" * 9
_FIELD = _HALF + b"\x70" + bytes(reversed(_HALF))
_ARROWHEAD = const(b"\x40\x5f\x5f\x4e\x44")  # its tip is on the spot


def lay_out(view: "View", top_bar: TopBar, floor: int) -> "list[Piece]":
    """`floor` is the first row that a notice covers."""
    stage: list[Piece] = []
    if view.big:
        stage, top = _number(view, floor), _LAST_LINE_Y
    elif view.dice:
        stage, top = activities.load("firmware.ui.dice").lay_out(view, _STAGE_Y), _UNDER_DICE_Y
        if stage[0][1] > _ARROW_ROOM:
            stage += _arrows(view.arrow, _STAGE_Y)
    elif view.headline:
        stage = _headline(view)
        top = stage[0][2] + stage[0][4]
    else:
        top = _STAGE_Y + (3 if len(view.lines) < 5 else 0)
    # A notice of one line takes a row more than the foot. The lines move up for it if they can.
    lift = floor == FOOT_Y - 1 and top >= _UNDER_DICE_Y
    lines = _lines(view, top - lift, FOOT_Y - lift)
    return stage + _heading(view, top_bar) + lines + [label(view.foot, FOOT_Y)]


def _heading(view: "View", top_bar: TopBar) -> "list[Piece]":
    """Lay out the top bar and the phase. Draw it after the stage, whose blank row would cut it."""
    pieces, margin = [label(view.title, 0)], 0
    if view.score is not None:
        pieces, margin = top_bar.pieces(view, view.score), top_bar.margin + 1
    if not view.word:
        return pieces if margin else pieces + [rect(0, 10, WIDTH, 1, 2)]
    if len(view.lines) < 5:
        return pieces + tag(view.word, 9, margin, WIDTH - 2 * margin)
    return pieces + [label(view.word, 8, margin, WIDTH - 2 * margin)]


def _number(view: "View", floor: int) -> "list[Piece]":
    """Lay out the big number, which keeps to the middle unless its aside needs the room."""
    inset = 0 if view.arrow is None else _ARROW_ROOM
    aside = view.aside.rsplit(" ", 1) if view.aside else []
    aside_width = beside = 0
    if aside:
        aside_width = min(_WIDEST_ASIDE, max(measure(aside[0]), measure(aside[-1], HEADLINE)))
        beside = aside_width + _GAP
    # The aside is the other coach's figure, so it stands on the side with no arrow.
    left = beside if view.arrow == AWAY else inset
    right = WIDTH - (0 if view.arrow == HOME else inset) - (0 if view.arrow == AWAY else beside)
    font, y = NUMERALS, _STAGE_Y
    if measure(view.big, font) > right - left or floor < y + font.height:
        font, y = HEADLINE if measure(view.big, HEADLINE) <= right - left else SMALL, 20
    width = min(measure(view.big, font), right - left)
    x = max(left, min((WIDTH - width) // 2, right - width))
    pieces = [label(view.big, y, x, width, font=font)] + _arrows(view.arrow, 19)
    if aside and floor >= _LAST_LINE_Y - 1:
        x = 0 if view.arrow == AWAY else right + _GAP
        if len(aside) == 2:
            pieces.append(captioned(view.aside, aside, 21, x, aside_width))
        else:
            pieces.append(headline(aside[0], 24, x, aside_width))
    return pieces


def _arrows(
    arrow: "int | None",
    y: int,
    font: "Font" = ARROWS,
    codes: "tuple[bytes, bytes]" = (glyphs.HOME_ARROW, glyphs.AWAY_ARROW),
) -> "list[Piece]":
    pieces = []
    if arrow not in (None, AWAY):
        pieces.append(icon(font, codes[HOME], 0, y))
    if arrow not in (None, HOME):
        pieces.append(icon(font, codes[AWAY], WIDTH - font.width(codes[AWAY]), y))
    return pieces


def _headline(view: "View") -> "list[Piece]":
    """Lay out the headline, which stands lower when there is little beneath it."""
    y = _STAGE_Y + 4 * max(0, 2 - len(view.lines) - (view.field is not None))
    room = WIDTH - 2 * _SMALL_ARROW_ROOM
    if view.arrow is None or not fits(view.headline, room, HEADLINE):
        return [headline(view.headline, y)]
    words = headline(view.headline, y, _SMALL_ARROW_ROOM, room)
    return [words] + _arrows(view.arrow, y, HEADLINE, (b"<", b">"))


def _lines(view: "View", top: int, bottom: int) -> "list[Piece]":
    """The lines share the rows from `top` down to the strip, or to `bottom` if they need to."""
    pieces, count = [], len(view.lines)
    if view.field is not None and top + 8 * count <= bottom - 8:
        bottom -= 8
        pieces.append(strip(view.field, bottom))
    if not count:
        return pieces
    pitch = max(8, min(10, (bottom - top) // count))
    y = top + max(0, bottom - top - pitch * count + pitch - 8) // 2
    for number, line in enumerate(view.lines):
        if number != view.chosen:
            pieces.append(label(line, y))
        elif pitch > 8:
            pieces += [pill(0, y - 1, WIDTH), label(line, y, 1, WIDTH - 2)]
        else:  # a band needs a ninth row
            x = max(0, (WIDTH - measure(line)) // 2 - 8)
            pieces += [icon(SMALL, glyphs.RIGHT, x, y), label(line, y, 5, WIDTH - 10)]
            pieces.append(icon(SMALL, glyphs.LEFT, WIDTH - 4 - x, y))
        y += pitch
    return pieces


def strip(field: "tuple[int, int | None, bool]", y: int) -> "Piece":
    return (_paint_strip, (WIDTH - len(_FIELD)) // 2, y, len(_FIELD), 7, "", field)


def _paint_strip(canvas: "Canvas", piece: "Piece") -> None:
    ball, line, rightward = piece[6]
    columns = bytearray(_FIELD)
    for back, bits in enumerate(reversed(_ARROWHEAD)):
        columns[_column(ball) + (-back if rightward else back)] = bits
    if line is not None:
        columns[_column(line)] = _POST
    canvas.paste(columns, piece[1], piece[2])


def _column(yard: int) -> int:
    return 10 + max(-5, min(105, yard))
