"""The serve command."""

import gc
import sys
import threading
from contextlib import suppress
from typing import Any

import click

import tiebreak
from tiebreak.cli import narrowing, options
from tiebreak.cli.output import say


def _open_on_enter(address: str) -> None:
    import os
    import webbrowser

    # Not input(), which would hold a lock that the interpreter needs in order to exit.
    while os.read(sys.stdin.fileno(), 1024):
        webbrowser.open(address)


@click.command()
@click.argument("file", required=False)
@click.option("--port", type=int, default=8765, show_default=True, metavar="N")
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets phones on the same network connect.")
@click.option("--open", "open_", is_flag=True, help="Open the browser without asking.")
@click.option("--rounds", type=int, metavar="N", help="How many rounds the event has, if FILE does not say.")
@click.option("--fund", metavar="FUND.toml", help="A prize fund, for the hall screen's category and prize views.")
@options.rules()
@options.event
@narrowing.category
def serve(file: str | None, host: str, open_: bool, **given: Any) -> None:
    """Start the web app. With FILE, also a hall screen that follows it.

    \b
      tiebreak serve open.trf --host 0.0.0.0 --fund fund.toml
    """

    def ready(address: str) -> None:
        import webbrowser
        from urllib.parse import urlsplit

        from tiebreak.server.network import EVERYWHERE, LOOPBACK, network_address, url

        with suppress(OSError):  # the server is of use without a console
            print(f"tiebreak is running at {address}", flush=True)
        port = urlsplit(address).port or 0
        if host in EVERYWHERE:
            found = network_address(host)
            say(f"Others on this network can use {url(found, port)}" if found else "This computer is on no network.")
        elif file and network_address(host):
            say(f"The arbiter's buttons are at {url(LOOPBACK, port)}")
        if open_:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        elif sys.stdin and sys.stdin.isatty():
            say("Press Enter to open it in your browser, or Ctrl-C to stop.")
            threading.Thread(target=_open_on_enter, args=[address], daemon=True).start()

    gc.set_threshold(700)  # a server lives long enough to need its garbage collected
    try:
        tiebreak.serve(file, host=host, ready=ready, **given)
    except KeyboardInterrupt:
        say("Stopped.")
