"""Rules and faults are told in the reader's language, and files are read in any usual encoding."""

import pytest

from canasta.records.reading import read_record
from canasta.rulebook.errors import RulesError
from canasta.rulebook.files import read_rule_file
from canasta.rulebook.presets import rule_sets
from canasta.rulebook.text import text_of
from canasta.server.setup.shelf import RuleShelf
from tests.pseudo import CODE, english_in
from tests.support import record

NOT_PROSE = {"id", "key", "shape", "mode", "changes", "choice", "options", "file"}


def words_in(value):
    if isinstance(value, dict):
        value = [each for key, each in value.items() if key not in NOT_PROSE]
    if isinstance(value, list):
        return " ".join(map(words_in, value))
    return value if isinstance(value, str) else ""


@pytest.mark.pseudo
def test_no_english_escapes_from_the_rules_or_the_courses(player):
    http = player("Анна", language=CODE).http
    others = [each.id for each in rule_sets().values() if each.shelf != "league"]
    for rules_id in [*others, "2-stepping", "747"]:
        form = http.post("/api/rules", json={"id": rules_id, "options": {"pile": {"depth": 9}}})
        assert english_in(words_in(form.raise_for_status().json())) == [], rules_id
    learning = http.get("/api/learn").json()
    assert english_in(words_in([learning, list(learning["reference"])])) == []


@pytest.mark.pseudo
@pytest.mark.parametrize(
    "file", ["[deal]\ndecks = 9", "[deal]\nfoot = да", "name = 1", "[going_out]\nnatural = 1,500"]
)
def test_no_english_escapes_from_a_fault_in_a_rule_file(player, file):
    answer = player("Анна", language=CODE).http.post("/api/rules/file", content=file)
    assert answer.status_code == 422
    assert english_in(answer.json()["message"], ["deal.decks", "name"]) == []


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("name", ["Ann", "Zoë", "José’s café", "“Märta” 5€", "ÅÄÖ ñ ß"])
def test_a_file_reads_in_any_encoding_that_editors_save_as(encoding, name):
    for text in (
        f'name = "{name}"',
        f'name = "{name}"\r\n[deal]\r\ndecks = 3\r\n',
        f"name 1: {name}\n" + record(*["1 draw"] * 900),
    ):
        assert text_of(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["Анна", "李明", "♥♠♦♣ 🃏", "岔饺瘤绢" * 4, "Ann\u200b"])
def test_any_sign_reads_in_unicode(encoding, name):
    for text in (
        f'name = "{name}"',
        f"name 1: {name}\n" + record().replace("H", "♥").replace("S", "♠\ufe0f"),
    ):
        assert text_of(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('summary = """\n[deal]\ndecks = 2\n"""\n[deal]\ndecks = 9', 6),
        ('name = "A"\n\ndeal.draw = 1\ndeal.decks = 9', 4),
        ('name = "A"\ndeal = { decks = 9 }', 2),
        ("name = “A”\n# decks = 1\n[deal]\n\n  decks = 9", 5),
    ],
)
def test_a_fault_has_the_line_of_its_key(text, line):
    with pytest.raises(RulesError, match=f"^Line {line}: Option deal.decks"):
        read_rule_file(text)


def test_a_clash_in_a_record_has_the_line_of_whichever_option_it_gives():
    with pytest.raises(ValueError, match=r"^Line 2: going_out.wild clashes"):
        read_record(
            'rules: hand-and-foot\noptions melds: wild_melds = "none"\noptions going_out: wild = 1\nround 1'
        )


def test_saved_rules_are_stored_as_the_release_stored_them():
    stored = (
        '"saved":[{"id":"samba","players":4,"mode":"guided","name":"Ours","options":{"deal":{"draw":1}}}]'
    )
    assert stored in RuleShelf.model_validate_json(f"{{{stored}}}").model_dump_json()
