"""`canasta` as a person runs it: a process of its own."""

import os
import re
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from canasta.cli import app
from canasta.server import running
from tests.serving import Player, ServerProcess, wait_until


@pytest.fixture
def launch(tmp_path):
    """Starts the command with a data folder of its own, and a browser that only notes its address."""
    started = []
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> "{tmp_path}/opened"\n')
    browser.chmod(0o755)
    environment = os.environ | {
        "BROWSER": str(browser),
        "XDG_DATA_HOME": str(tmp_path),
        "HOME": str(tmp_path),
    }

    def start(*arguments):
        command = [sys.executable, "-c", ServerProcess.PROGRAM, *arguments]
        process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)
        started.append(process)
        line = process.stdout.readline()
        found = re.search(r"http://127.0.0.1:(\d+)", line)
        return SimpleNamespace(process=process, line=line, url=found[0], port=int(found[1]))

    yield start
    for process in started:
        process.kill()
        process.communicate()


def test_bare_canasta_opens_a_browser_and_finds_itself_running(launch, tmp_path):
    first = launch()
    second = launch()
    assert (second.url, second.process.wait()) == (first.url, 0)
    assert "running already" in second.line
    wait_until(lambda: (tmp_path / "opened").read_text().split() == [first.url] * 2)


def test_a_game_survives_the_server_being_killed_in_mid_turn(launch):
    server = launch("serve", "--port", "0", "--no-browser")
    ann = Player(server, "Ann").make_table(bots={}).connect()
    ann.play("draw")
    before = ann.game
    server.process.kill()
    server.process.wait()
    launch("serve", "--port", str(server.port), "--no-browser")
    assert ann.connect().game == before
    ann.disconnect()


def test_another_port_is_taken_if_the_usual_one_is_in_use(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(running, "USUAL_PORT", other.getsockname()[1])
        with running.listen("127.0.0.1", None) as listener:
            assert listener.getsockname()[1] != running.USUAL_PORT


def test_a_named_port_that_is_in_use_is_an_error(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        result = CliRunner().invoke(
            app, ["serve", "--port", str(other.getsockname()[1]), "--data", str(tmp_path)]
        )
    assert result.exit_code == 1
    assert "already in use" in result.stderr


def test_a_server_that_is_told_to_stop_closes_its_database(launch, tmp_path):
    server = launch("serve", "--port", "0", "--no-browser", "--data", str(tmp_path / "data"))
    Player(server, "Ann").make_table(bots={}).connect()
    server.process.terminate()
    assert server.process.wait() == 0
    assert not list(tmp_path.glob("data/*-wal"))
