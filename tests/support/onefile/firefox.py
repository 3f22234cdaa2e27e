"""Drives Firefox through Marionette, its own protocol: JSON over a socket, each message after its length."""

import contextlib
import itertools
import json
import shutil
import socket
import subprocess
import time

from tests.support.cases import unavailable

PATIENCE = 120  # seconds, for Firefox or Python to start on a busy machine
# Any free port; and Firefox looks up no name, so it cannot call its maker.
PREFERENCES = 'user_pref("marionette.port", 0);\nuser_pref("network.dns.disabled", true);\n'


def until(find):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, "Firefox did not get there in time"
        time.sleep(0.1)
    return found


class Firefox:
    def __init__(self, stream):
        self._stream = stream
        self._receive()  # its greeting
        self.command("NewSession", capabilities={})

    def _receive(self):
        length = b"".join(itertools.takewhile(bytes.isdigit, iter(lambda: self._stream.read(1), b"")))
        return json.loads(self._stream.read(int(length)))

    def command(self, name, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert error is None, error
        return result

    def _element(self, selector):
        (found,) = until(lambda: self.command("FindElements", using="css selector", value=selector))[0].values()
        return found

    def click(self, selector):
        self.command("ElementClick", id=self._element(selector))

    def type(self, selector, text):
        self.command("ElementSendKeys", id=self._element(selector), text=text)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)"
        return self.command("ExecuteScript", script=script, args=[selector])["value"]


@contextlib.contextmanager
def firefox(profile):
    program = shutil.which("firefox-esr") or shutil.which("firefox") or unavailable("Firefox on PATH")
    (profile / "user.js").write_text(PREFERENCES)
    port = profile / "MarionetteActivePort"
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            number = int(until(lambda: port.exists() and port.read_text()))
            with socket.create_connection(("127.0.0.1", number), PATIENCE) as link, link.makefile("rwb") as stream:
                yield Firefox(stream)
        finally:
            process.terminate()
