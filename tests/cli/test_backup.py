import pytest
from typer.testing import CliRunner

from canasta.cli import app
from tests.serving import LiveServer
from tests.support import on_both_databases


def canasta(command, file, place):
    where = ["--database", place] if isinstance(place, str) else ["--data", str(place)]
    return CliRunner().invoke(app, [command, str(file), *where])


def check_game_moves(ann, server, target, file):
    ann.make_table(bots={}).connect().play("draw")
    before = ann.game
    assert canasta("backup", file, server.place).stdout.endswith("Games: 1.\n")
    assert canasta("restore", file, target).exit_code == 0
    ann.disconnect()
    ann.server = LiveServer(target)
    assert ann.connect().game == before
    ann.play(f"discard {ann.hand[0]}")
    ann.disconnect()
    ann.server.stop()


@on_both_databases
def test_a_backup_made_while_serving_restores_the_game(server, player, tmp_path):
    check_game_moves(player("Ann"), server, tmp_path / "new", tmp_path / "backup")


def test_games_move_from_sqlite_to_postgresql(server, player, postgresql, tmp_path):
    check_game_moves(player("Ann"), server, postgresql, tmp_path / "backup")


def test_nothing_is_overwritten(server, player, tmp_path):
    player("Ann").make_table()
    canasta("backup", tmp_path / "backup", server.place)
    assert "exists already" in canasta("backup", tmp_path / "backup", server.place).stderr
    assert "not empty" in canasta("restore", tmp_path / "backup", server.place).stderr


@pytest.mark.parametrize("content", [b"", b"not a database at all, but long enough to be read as one"])
def test_only_a_backup_is_restored(tmp_path, content):
    (tmp_path / "file").write_bytes(content)
    assert "not a Canasta backup" in canasta("restore", tmp_path / "file", tmp_path / "new").stderr


def test_a_password_stays_out_of_messages(tmp_path):
    result = canasta("backup", tmp_path / "backup", f"postgresql://ann:sesame@/none?host={tmp_path}")
    assert "cannot be opened" in result.stderr
    assert "sesame" not in result.stderr
