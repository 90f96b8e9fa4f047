"""Follows a page as its reader would, with drawn inputs and with servers on loopback."""

import os
import re
import shlex
import signal
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress
from functools import cached_property
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.docs import inputs
from tests.docs.manual import ROOT
from tests.live.servers import Broker, Rtsp, free_port
from tests.support import COMMAND, program, wait_for

ENDLESS = "runs until stopped"
SHORT_CUTS = {
    r"edgebgs adapt (?!.*--draft )": "--steps 100 ",
    r"edgebgs train \S+ ": "--steps 20 --rate 0.0001 --workers 0 ",
    r"edgebgs bench ": "--frames 60 ",
}
"""Options that are put in after these words, so that a command takes seconds."""
_STAND_INS = {"edgebgs": f'exec {shlex.join(COMMAND)} "$@"', "pip": "", "xdg-open": "", "open": ""}
_ADDRESS = re.compile(r'\w+://(?!127\.0\.0\.1[:/])\S+|host = "(?!127\.0\.0\.1").*|\S*\.example\b|--ray\b|--camera\b')
_TIME = re.compile(r"\d+(?:[.:-]\d+)+")


class Reader(ExitStack):
    def __init__(self):
        super().__init__()
        self._made, self._exports, self._port = set(), "", free_port()
        self._running = None
        tools = Path("tools").absolute()
        tools.mkdir()
        for name, script in _STAND_INS.items():
            (tools / name).write_text(f"#!/bin/sh\n{script}\n")
            (tools / name).chmod(0o755)
        self._environment = os.environ | {
            "PATH": f"{tools}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": str(ROOT),
            "PYTHONUNBUFFERED": "1",
            "HF_HUB_OFFLINE": "1",
            "no_proxy": "*",
        }

    def save(self, block):
        adding, name = re.match(r"# (Add to )?(\S+)\n", block.text).groups()
        with open(name, "a" if adding else "w", encoding="utf-8") as file:
            file.write(self._on_loopback(block.text))

    def run(self, block, shown):
        """`shown` is what the page says that it prints."""
        command, shown = self._command(block), shown and self._on_loopback(shown)
        if block.note == ENDLESS:
            self.stop()
            process, log = self._running = self._start(command)

            def has_seen_motion():
                return re.search("motion.start", log.read_text()) and _shows(log, shown)

            with suppress(AssertionError):
                wait_for(lambda: process.poll() is not None or has_seen_motion())
            assert process.poll() is None and has_seen_motion(), log.read_text()
        elif self._running:  # its cameras may still be connecting
            wait_for(lambda: _shows(self._finish(command), shown))
        else:
            log = self._finish(command)
            assert _shows(log, shown), log.read_text()

    def stop(self):
        if self._running:
            (process, log), self._running = self._running, None
            os.killpg(process.pid, signal.SIGTERM)
            assert process.wait(60) in (0, -signal.SIGTERM), log.read_text()
            assert "Traceback" not in log.read_text(), log.read_text()

    def _command(self, block):
        text = self._on_loopback(block.text)
        for name in set(re.findall(r"[\w.-]+", text)) & inputs.INPUTS.keys() - self._made:
            inputs.INPUTS[name](Path(name))
            self._made.add(name)
        if "edgebgs adapt drafts" in text:
            inputs.correct_drafts(Path("drafts"))
        if block.language == "python":
            return [sys.executable, "-c", text]
        if "curl " in text:
            program("curl")
        for words, options in SHORT_CUTS.items():
            text = re.sub(words, rf"\g<0>{options}", text)
        self._exports += "".join(re.findall(r"^export .*\n", text, re.MULTILINE))
        # With the trap, the shell outlives SIGTERM and gives the command's own exit code.
        return ["bash", "-e", "-c", f"trap : TERM\n{self._exports}{text}"]

    def _start(self, command):
        log = Path(f"printed-{len(list(Path().glob('printed-*')))}.txt")
        with log.open("w") as file:
            output = {"stdin": subprocess.DEVNULL, "stdout": file, "stderr": subprocess.STDOUT}
            process = subprocess.Popen(command, env=self._environment, start_new_session=True, **output)
        self.callback(_kill, process)
        return process, log

    def _finish(self, command):
        process, log = self._start(command)
        assert process.wait(1200) == 0, f"{command[-1]}\n{log.read_text()}"
        return log

    def _on_loopback(self, text):
        for placeholder, real in {
            r"rtsp://\w+\.example\S*/\w+": lambda _: self._camera.url,
            r'"broker\.example"': lambda _: f'"127.0.0.1"\nport = {self._broker.port}',
            r"https://alerts\.example": lambda _: self._receiver,
            r":8765\b": f":{self._port}",
            r"--serve\b": f"--serve --listen {self._port}",
            r"/home/you": lambda _: os.getcwd(),
        }.items():
            text = re.sub(placeholder, real, text)
        assert not _ADDRESS.findall(text), "Swap it for something on loopback, or mark the block as not run."
        return text

    @cached_property
    def _camera(self):
        return self.enter_context(Rtsp(inputs.stream("stream.ts"), Path()))

    @cached_property
    def _broker(self):
        return self.enter_context(Broker())

    @cached_property
    def _receiver(self):
        server = self.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), _Accepting))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.callback(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}"


class _Accepting(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(204)
        self.end_headers()


def _shows(log, shown):
    """Whether each line was printed. Times, dates and decimals may differ."""
    return set(_TIME.sub("#", shown).splitlines()) <= set(_TIME.sub("#", log.read_text()).splitlines())


def _kill(process):
    if process.poll() is None:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
