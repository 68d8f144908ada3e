import socket
import threading
import zlib

import pytest

from league.records import Script, result
from league.wire import Wire, scoreboard, until, with_records
from refbox.cli import main
from refbox.league import connection, shelf
from refbox.league.connection import Connection, LinkError


def long_game():
    """Its score is far from its end, behind a touchdown that was undone."""
    script = Script("Montréal", "Lions", "clock")
    kept = script.play("run", "home", "touchdown", home=6)
    script.play("run", "away", "touchdown", away=6)
    script.log("undo", what="result", to=kept)
    for _ in range(40):
        script.log("pause")
    return script.data


GAMES = {
    "game-0001.jsonl": result("Bears", 21, "Lions", 7).data,
    "game-0002.jsonl": long_game(),
    "game-0003.jsonl": b"\xff\x00rubbish",
}


@pytest.fixture
def wire():
    with Wire(with_records(GAMES)) as wire:
        yield wire
    assert set(wire.heard) <= {ord("\n"), *range(32, 127)}


@pytest.fixture
def games(wire, capsys):
    def run(*arguments):
        status = main(["games", *map(str, arguments), "--port", wire.url])
        out, err = capsys.readouterr()
        return status, [" ".join(line.split()) for line in (out + err).splitlines()]

    return run


def test_it_lists_teams_and_scores(games):
    assert games() == (
        0,
        [
            "game-0001.jsonl Referee mode Bears 21 Lions 7 Final",
            "game-0002.jsonl Clock mode Montréal 6 Lions 0 Unfinished",
            "game-0003.jsonl cannot be read here; --copy still takes it",
        ],
    )


def test_a_name_cannot_steer_the_terminal(games, wire):
    wire.box.hal.disk.write("game-0004.jsonl", result("\x1b[2J", 1, "B", 0).data)
    assert games("last")[1] == ["game-0004.jsonl Referee mode ?[2J 1 B 0 Final"]


def test_copies_are_exact(games, tmp_path):
    assert games("--copy", tmp_path / "week 1")[0] == 0
    assert {path.name: path.read_bytes() for path in (tmp_path / "week 1").iterdir()} == GAMES


def test_a_copy_is_brought_up_to_date_but_another_game_is_never_overwritten(games, tmp_path):
    (tmp_path / "game-0001.jsonl").write_bytes(b"last season's game")
    (tmp_path / "game-0002.jsonl").write_bytes(GAMES["game-0002.jsonl"][:500])
    games(1, "game-0002.jsonl", "--copy", tmp_path)
    assert "is already in" in games(1, "--copy", tmp_path)[1][0]
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {
        "game-0001.jsonl": b"last season's game",
        "game-0001-2.jsonl": GAMES["game-0001.jsonl"],
        "game-0002.jsonl": GAMES["game-0002.jsonl"],
    }


def told_copied(wire):
    return [line for line in bytes(wire.heard).decode().split("\n") if line.startswith("copied")]


def copied(name):
    return f"copied {name} {len(GAMES[name])} {zlib.crc32(GAMES[name]):08x}"


def test_the_box_is_told_of_whole_copies_only(games, wire, tmp_path):
    games()
    (tmp_path / "a file").touch()
    assert games("--copy", tmp_path / "a file")[0] == 1
    assert told_copied(wire) == []
    (tmp_path / "edited.jsonl").write_bytes(GAMES["game-0002.jsonl"].replace(b"Lions", b"Rams"))
    games("--copy", tmp_path)
    assert told_copied(wire) == [copied("game-0001.jsonl"), copied("game-0003.jsonl")]


def test_an_unknown_game_is_named_with_those_there_are(games):
    assert games(9) == (1, ["refbox games: the box has no game '9'. It has: 1, 2, 3."])


def test_it_waits_while_the_box_is_busy(games, wire):
    def calm_down():
        until(lambda: wire.heard.count(b"games") > 1)
        wire.box.quiet = True

    wire.box.quiet = False
    threading.Thread(target=calm_down).start()
    assert games(1)[1] == ["game-0001.jsonl Referee mode Bears 21 Lions 7 Final"]


def test_it_can_borrow_the_scoreboards_port(wire, tmp_path):
    with scoreboard(wire.url) as server:
        until(lambda: server.follower.news["link"] == "live")
        assert main(["games", "--copy", str(tmp_path), "--scoreboard", str(server.port)]) == 0
        assert server.follower.news["link"] == "live"
    assert told_copied(wire) == [copied(name) for name in GAMES]
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == GAMES


def test_a_box_that_does_not_answer_is_explained(games, wire, monkeypatch):
    monkeypatch.setattr(connection, "REPLY_WAIT_S", 0.05)
    wire.frozen = True
    status, (message,) = games()
    assert status == 1
    assert f"no answer on {wire.url}" in message


@pytest.mark.parametrize(
    ("option", "message"),
    [("--sim", "Is `refbox sim` running"), ("--scoreboard", "no `refbox sco")],
)
def test_a_program_that_is_not_running_is_explained(option, message, capsys):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert main(["games", option, str(closed.getsockname()[1])]) == 1
    assert message in capsys.readouterr().err


def test_another_version_of_the_link_is_refused(games, wire, monkeypatch):
    # Another test may have unloaded the module that this box's link came from.
    monkeypatch.setitem(wire.box.link.step.__globals__, "VERSION", 2)
    assert "the box speaks link version 2, and this program version 1" in games()[1][0]


def test_no_control_character_can_be_sent(wire):
    with Connection(wire.url) as link:
        for code in (*range(32), 127, 0x103):
            with pytest.raises(ValueError, match="plain ASCII"):
                link.send(f"state{chr(code)}")


def test_a_name_from_the_box_cannot_lead_out_of_the_folder():
    listed = {"games": ["../game-0001.jsonl", "game-0002.jsonl", "game-0003.jsonl\n", 7]}
    assert shelf.Shelf(lambda _: listed).names() == ["game-0002.jsonl"]


def test_a_chunk_from_the_wrong_place_is_never_copied():
    stale = {"name": "game-0001.jsonl", "size": 9, "offset": 0, "data": "YWJj"}
    with pytest.raises(LinkError, match="garbled"):
        shelf.Shelf(lambda _: stale).read("game-0001.jsonl")


def test_the_advice_for_a_port_in_use_is_a_whole_command(capsys):
    """--scoreboard cannot be added to --sim or --port."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        main(["games", "--sim", str(closed.getsockname()[1])])
    assert "use `refbox games --scoreboard`" in capsys.readouterr().err
