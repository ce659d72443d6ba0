import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from canasta.cli import app


def cases():
    for path in sorted(Path(__file__).with_name("cases").glob("*.cases")):
        parts = re.split(r"^=== (\S+)\n", path.read_text(encoding="utf-8"), flags=re.M)[1:]
        for name, text in zip(parts[::2], parts[1::2], strict=True):
            yield pytest.param(text, id=f"{path.stem}/{name}")


@pytest.mark.parametrize("text", list(cases()))
def test_referee_gives_the_verdict(text, tmp_path):
    expected = json.loads(re.search(r"^# expect: (.*)$", text, re.M)[1])
    file = tmp_path / "case.canasta"
    file.write_text(text, encoding="utf-8")
    result = CliRunner().invoke(app, ["referee", str(file), "--json"])
    verdict = json.loads(result.stdout)

    if expected.pop("unreadable", False):
        assert verdict["unreadable"]
        assert result.exit_code == 2
        return
    assert verdict["unreadable"] is None
    refused = verdict["refused"] or {}
    assert refused.get("move") == expected.pop("refused", None), refused
    assert refused.get("rule") == expected.pop("rule", None), refused
    assert result.exit_code == bool(verdict["refused"])
    for seat, cards in expected.pop("hands", {}).items():
        assert sorted(verdict["hands"][seat]) == sorted(cards)
    assert {field: verdict[field] for field in expected} == expected
