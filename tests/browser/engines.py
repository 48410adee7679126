"""WebKit and Firefox as Debian ships them. Playwright drives only its own builds, so these speak WebDriver.

For a screenshot: python -m tests.browser.engines webkit ADDRESS FILE.png [WIDTH HEIGHT]
"""

import base64
import json
import socket
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from tests.programs import free_port, listening, running, wait_for
from tests.web.serving import HOST, PATIENCE

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
READY = 'main.table[aria-busy="false"]:not(:has(.orders[aria-busy="true"]))'
RED_BUTTON = f"{READY} .orders .primary:enabled"
WATCH_FOR_FAULTS = """() => {
  window.faults = [];
  console.error = (...told) => faults.push(told.join(" "));
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
}"""


class Engine:
    """A context manager. Each kind has `_start` and `_send`."""

    def __enter__(self):
        with ExitStack() as stack:
            self._start(stack, Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))))
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def visit(self, address):
        self._send("Navigate", url="about:blank")
        self._send("Navigate", url=address)

    def resize(self, width, height):
        """The window's size, with its toolbar. Neither engine goes quite as narrow as a phone."""
        self._send("SetWindowRect", width=width, height=height)

    def evaluate(self, function, *arguments):
        return self._send("ExecuteScript", script=f"return ({function})(...arguments)", args=arguments)

    def until(self, selector):
        return wait_for(lambda: self.evaluate("(css) => document.querySelector(css)", selector), selector)

    def click(self, selector):
        """With the pointer, so it fails if something else lies on top."""
        self._send("ElementClick", id=self.until(selector)[ELEMENT])

    def press(self, name):
        find = '(name) => [...document.querySelectorAll("button")].find((each) => each.innerText === name)'
        self._send("ElementClick", id=wait_for(lambda: self.evaluate(find, name), name)[ELEMENT])

    def photograph(self, path):
        Path(path).write_bytes(base64.b64decode(self._send("TakeScreenshot", full=False)))


class WebKit(Engine):
    programs = ("WebKitWebDriver", "xvfb-run")

    def _start(self, stack, home):
        port = free_port()
        command = ["xvfb-run", "-a", "-s", "-screen 0 1600x1200x24", "WebKitWebDriver", f"--port={port}"]
        stack.enter_context(running(command, home, WEBKIT_DISABLE_COMPOSITING_MODE="1"))
        wait_for(lambda: listening(port), "WebKit's driver")
        self._client = stack.enter_context(
            httpx.Client(base_url=f"http://{HOST}:{port}", timeout=PATIENCE, trust_env=False)
        )
        self._session = f"/session/{self._call('POST', '/session', {'capabilities': {}})['sessionId']}"

    def _call(self, method, path, body):
        response = self._client.request(method, path, json=body if method == "POST" else None)
        assert response.is_success, response.text
        return response.json()["value"]

    def _send(self, command, **body):
        method, path = {
            "Navigate": ("POST", "url"),
            "SetWindowRect": ("POST", "window/rect"),
            "ExecuteScript": ("POST", "execute/sync"),
            "ElementClick": ("POST", f"element/{body.get('id')}/click"),
            "TakeScreenshot": ("GET", "screenshot"),
        }[command]
        return self._call(method, f"{self._session}/{path}", body)


class Firefox(Engine):
    """Through Marionette, which is built in. It sends WebDriver's commands as JSON, each after its length."""

    programs = ("firefox-esr",)

    def _start(self, stack, home):
        # With no names to look up, Firefox's own services stay off the network.
        settings = {"marionette.port": 0, "network.dns.disabled": True, "network.trr.mode": 5}
        lines = [f'user_pref("{key}", {json.dumps(value)});' for key, value in settings.items()]
        (home / "user.js").write_text("\n".join(lines))
        stack.enter_context(running(["firefox-esr", "--headless", "--marionette", "--profile", home], home))
        told = home / "MarionetteActivePort"
        port = int(wait_for(lambda: told.exists() and told.read_text(), "Firefox"))
        connection = stack.enter_context(socket.create_connection((HOST, port), PATIENCE))
        self._stream = stack.enter_context(connection.makefile("rwb"))
        self._receive()
        self._send("NewSession")

    def _receive(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))

    def _send(self, command, **body):
        message = json.dumps([0, 1, f"WebDriver:{command}", body]).encode()
        self._stream.write(b"%d:%b" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert error is None, error
        return result.get("value")


ENGINES = {"webkit": WebKit, "firefox": Firefox}


if __name__ == "__main__":
    name, address, file, *size = sys.argv[1:]
    with ENGINES[name]() as engine:
        engine.resize(*map(int, size or (1440, 940)))
        engine.visit(address)
        engine.until('main:not([aria-busy="true"])')
        time.sleep(1)  # for the pieces to come to rest
        engine.photograph(file)
