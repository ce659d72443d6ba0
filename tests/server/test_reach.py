import pytest

from canasta.server import reach
from canasta.server.reach import Address, address_for, checked_public_url


def test_who_can_reach_the_server(monkeypatch):
    monkeypatch.setattr(reach, "_home_network_address", lambda: "192.168.1.7")
    assert address_for("127.0.0.1", 80, None) == Address("this-computer", None)
    assert address_for("0.0.0.0", 81, None) == Address("home-network", "http://192.168.1.7:81")
    assert address_for("127.0.0.1", 80, "https://a.example") == Address("public", "https://a.example")
    monkeypatch.setattr(reach, "_home_network_address", lambda: None)
    assert address_for("0.0.0.0", 80, None) == Address("this-computer", None)


def test_a_public_url_is_written_as_browsers_write_origins():
    assert checked_public_url("HTTPS://Club.Example:443/") == "https://club.example"


@pytest.mark.parametrize(
    "url",
    ["club.example", "https://club.example/canasta", "http://localhost:80", "http://[::1]", "http://a:b"],
)
def test_a_public_url_that_cannot_work_is_refused(url):
    with pytest.raises(ValueError, match=r"\w"):
        checked_public_url(url)
