"""`canasta serve`, and bare `canasta`."""

import logging
import os
import signal
import socket
import threading
import webbrowser
from contextlib import ExitStack, closing, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from canasta.bots.expert import readiness
from canasta.cli.choices import DatabaseOption, DataOption, data_folder
from canasta.cli.console import fail, out

if TYPE_CHECKING:
    from canasta.server.reach import Address


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on. Default: this computer only.")
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Default: 8707, or the next free one.")
    ] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
    share: Annotated[bool, typer.Option("--share", help="Let other devices on the home network in.")] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address that friends use, behind a tunnel or a proxy."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
) -> None:
    """Run the server, and open the table in a browser."""
    # Imported here, so that the other commands start without the web stack.
    from canasta.server import reach
    from canasta.server.http import listening
    from canasta.server.http.app import create_app
    from canasta.server.storage.database import CannotOpen, check_writable, name_of, open_database
    from canasta.server.storage.store import Store

    folder = data_folder(data)
    try:
        public_url = public_url and reach.checked_public_url(public_url)
    except ValueError as error:
        fail(f"--public-url cannot be used: {error}.")
    with ExitStack() as held:
        try:
            if not database and (url := listening.claim_or_find(folder, held)):
                _join(url, wants_own=bool(share or public_url or host or port), no_browser=no_browser)
                return
            store = held.enter_context(closing(Store(open_database(database or folder))))
            check_writable(store.engine)
            listener = held.enter_context(_listen(host or ("0.0.0.0" if share else "127.0.0.1"), port))
            bound_to, port = listener.getsockname()[:2]
            address = reach.address_for(bound_to, port, public_url)
            app = create_app(store, address)
            if not database:
                listening.note_running(folder, listener, app)
        except CannotOpen as error:
            fail(error, 1)
        url = reach.origin_of(*listening.own_address(listener))
        place = f"the database {name_of(store.engine)}" if database else str(folder)
        _announce(url, address, place, wants_guests=share)
        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
        logging.getLogger("canasta").setLevel(logging.INFO)
        listening.tune_interpreter()
        readiness.prepare()
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the database is closed
        with suppress(KeyboardInterrupt):
            listening.web_server(app).run([listener])


def _join(url: str, *, wants_own: bool, no_browser: bool) -> None:
    if wants_own:
        fail(f"Canasta is running already, at {url}. Stop it with Ctrl+C in its window, then try again.", 1)
    out.print(f"Canasta is running already, at {url}")
    if not no_browser:
        webbrowser.open(url)


def _listen(host: str, port: int | None) -> socket.socket:
    from canasta.server.http import listening

    try:
        return listening.listen(host, port)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        fail(f"Canasta cannot listen on {host}, port {port or listening.USUAL_PORT}: {cause.lower()}.", 1)


def _announce(url: str, address: "Address", place: str, *, wants_guests: bool) -> None:
    from canasta.server.reach import qr_code

    out.print(f"Canasta is at {url}", style="bold")
    if address.origin:
        who = "Friends" if address.reach == "public" else "Other devices on your home network"
        out.print(f"{who} can open {address.origin}")
        with suppress(UnicodeEncodeError):  # an old console has no block characters
            qr_code(address.origin).terminal(compact=True, border=2)
    elif wants_guests:
        out.print("No home network was found, so only this computer can reach it.")
    out.print(f"Games are kept in {place}. Press Ctrl+C to stop.")
