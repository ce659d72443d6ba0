"""Moving to another device."""

import pytest


def key_of(person):
    return person.do("personal-link")["url"].partition("#")[2]


def claim(person, link, key, **fields):
    person.link = link
    return person.http.post(f"/api/tables/{link}/claim", json={"key": key, **fields}).json()


def goodbye_to(person):
    return person.until(lambda each: each.heard[-1]["type"] == "goodbye").heard[-1]["code"]


def test_a_link_moves_the_seat_once(gather, player):
    (ann,) = gather("Ann")
    ann.do("deal")
    key, tablet = key_of(ann), player("Ann")
    assert claim(tablet, ann.link, "")["code"] == "bad-key"
    assert claim(tablet, ann.link, key)["link"] == ann.link
    assert tablet.connect().hand == ann.hand
    assert goodbye_to(ann) == "moved"
    assert claim(player("Eve"), ann.link, key)["code"] == claim(ann, ann.link, key)["code"] == "bad-key"
    assert claim(tablet, ann.link, key)["link"] == ann.link


def test_opening_a_link_where_it_was_made_does_not_use_it_up(gather, player):
    (ann,) = gather("Ann")
    key = key_of(ann)
    assert claim(ann, ann.link, key)["link"] == claim(player("Ann"), ann.link, key)["link"]


@pytest.mark.parametrize("cause", ["expired", "table's link replaced", "newer link"])
def test_a_link_dies(gather, player, clock, cause):
    ann, bob = gather("Ann", "Bob")
    key = key_of(bob)
    if cause == "expired":
        clock.advance(15 * 60)
    if cause == "table's link replaced":
        ann.do("replace-link")
    if cause == "newer link":
        key_of(bob)
    assert claim(player("Eve"), ann.link, key)["code"] == "bad-key"


def test_a_link_in_another_members_browser_asks_and_deletes_nobody(gather):
    ann, bob = gather("Ann", "Bob", rules="two-handed")
    ann.do("deal")
    key = key_of(bob)
    assert claim(ann, ann.link, key)["code"] == "device-in-use"
    bob.do("resign", game=bob.game["id"])
    asked = claim(ann, ann.link, key, ask_first=True)
    assert (asked["name"], asked["in_use_by"], ann.sync().id) == ("Bob", "Ann", 1)

    claim(ann, ann.link, key)
    assert goodbye_to(ann) == "switched"
    table = ann.connect().table
    assert (table["you"], table["host"]) == (2, 1)
    assert [(each["name"], each["wins"], each["shares_your_device"]) for each in table["members"]] == [
        ("Ann", 1, True),
        ("Bob", 0, False),
    ]
    ann.socket.send('{"type": "switch", "member": 1}')
    assert goodbye_to(ann) == "switched"
    assert ann.connect().id == 1


def test_a_lent_browser_is_its_owners_again_when_the_guest_moves_on(gather, player):
    ann, bob = gather("Ann", "Bob")
    claim(ann, ann.link, key_of(bob))
    claim(player("Bob"), ann.link, key_of(ann.connect()))
    assert ann.connect().id == 1


def test_switching_never_shows_a_second_hand(gather):
    ann, bob, cy = gather("Ann", "Bob", "Cy")
    claim(cy, ann.link, key_of(bob))
    ann.do("deal")
    assert cy.connect().ask("switch", member=3)["code"] == "device-in-use"
    assert cy.ask("switch", member=1)["code"] == "other-device"
