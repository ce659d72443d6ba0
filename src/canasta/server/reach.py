"""Who can reach this server, and at what address."""

import socket
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

import segno

Reach = Literal["this-computer", "home-network", "public"]


@dataclass(frozen=True)
class Address:
    reach: Reach = "this-computer"
    origin: str | None = None  # for other devices

    def url_of(self, path: str) -> str | None:
        return self.origin + path if self.origin else None


def origin_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def address_for(bound_to: str, port: int, public_url: str | None) -> Address:
    """`bound_to` is the IP address that the server listens on."""
    if public_url:
        return Address("public", public_url)
    host = _home_network_address() if ip_address(bound_to).is_unspecified else bound_to
    if host is None or ip_address(host).is_loopback:
        return Address()
    return Address("public" if ip_address(host).is_global else "home-network", origin_of(host, port))


def checked_public_url(url: str) -> str:
    """The origin, as a browser would write it. Raises ValueError."""
    parts = urlsplit(url.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("it must start with https:// or http://")
    if parts.path.strip("/") or parts.query or parts.fragment or parts.username:
        raise ValueError("it must be a bare address with no path, such as https://canasta.example.org")
    if _is_this_computer(parts.hostname):
        raise ValueError("no other device can reach that address")
    usual_port = {"http": 80, "https": 443}[parts.scheme]
    host = (
        parts.netloc.lower().removesuffix(f":{usual_port}")
        if parts.port == usual_port
        else parts.netloc.lower()
    )
    return f"{parts.scheme}://{host}"


def qr_code(url: str) -> segno.QRCode:
    return segno.make_qr(url, error="m")


def _is_this_computer(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    return host == "localhost" or host.endswith(".localhost")


def _home_network_address() -> str | None:
    # Connecting a datagram socket sends nothing. It only picks the interface that leads outwards.
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return None
