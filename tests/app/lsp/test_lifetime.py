"""The server from its start to its end, as editors other than VS Code drive it."""

import json
import subprocess
import sys
import threading

import pytest

GAME = 'game tiny "Tiny" { players 2 }\nkind gem\nterm luck = 2\nphase main {}\nresult { score 1 }'
VARIANT = 'extends "../game1"\ngem ruby "Ruby" { score luck }\n'
WATCHES = {"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": True}}}
pytestmark = pytest.mark.slow


class Editor:
    def __init__(self, process):
        self.process, self.heard = process, []

    def send(self, method, params=None, **more):
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.process.stdin.flush()

    def until(self, wanted):
        while True:
            headers = iter(lambda: self.process.stdout.readline().strip(), b"")
            length = dict(line.split(b": ") for line in headers)[b"Content-Length"]
            self.heard.append(json.loads(self.process.stdout.read(int(length))))
            if wanted(self.heard[-1]):
                return self.heard[-1]

    def ask(self, method, params=None):
        self.send(method, params, id=method)
        return self.until(lambda message: message.get("id") == method)

    def begin(self, capabilities):
        self.ask("initialize", {"capabilities": capabilities})
        self.send("initialized", {})

    def end(self):
        """Its input stays open, as it does in an editor."""
        self.send("exit")
        return self.process.wait(), self.process.stderr.read()

    def codes(self, path):
        message = self.until(lambda each: each.get("params", {}).get("uri") == path.as_uri())
        found = message["params"]["diagnostics"]
        return [each["code"] for each in found if each["severity"] == 1]


@pytest.fixture
def editor():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "cardwright", "lsp"], **pipes) as process:
        deadline = threading.Timer(60, process.kill)
        deadline.start()
        yield Editor(process)
        deadline.cancel()
        process.kill()


@pytest.mark.parametrize("capabilities", [{}, WATCHES])
def test_it_asks_for_changes_on_disk_if_it_may_and_ends_cleanly(editor, capabilities):
    editor.begin(capabilities)
    assert editor.ask("shutdown")["result"] is None
    asked = [each for each in editor.heard if each.get("method") == "client/registerCapability"]
    wanted = [
        (each["method"], each["registerOptions"]["watchers"][0]["globPattern"])
        for message in asked
        for each in message["params"]["registrations"]
    ]
    assert wanted == ([("workspace/didChangeWatchedFiles", "**/*.cards")] if capabilities else [])
    assert editor.end() == (0, b"")


def test_an_exit_without_a_shutdown_is_status_1_and_no_traceback(editor):
    editor.begin({})
    assert editor.end() == (1, b"")


def test_an_editor_that_dies_leaves_no_server(editor):
    editor.begin({})
    editor.process.stdout.close()
    editor.process.stdin.close()
    assert editor.process.wait() == 1


def test_a_change_on_disk_is_seen_though_the_editor_watches_nothing(editor, game_folder):
    game, variant = game_folder(GAME) / "game.cards", game_folder(VARIANT) / "game.cards"
    editor.begin({})
    opened = {"uri": variant.as_uri(), "languageId": "cardwright", "version": 1, "text": VARIANT}
    editor.send("textDocument/didOpen", {"textDocument": opened})
    assert editor.codes(variant) == []
    game.write_text(GAME.replace("luck", "fortune"))
    assert editor.codes(variant) == ["unknown-name"]
    game.unlink()
    assert editor.codes(variant) == ["unknown-game"]
    game.write_text(GAME.replace("luck", "fortune"))
    assert editor.codes(variant) == ["unknown-name"]
