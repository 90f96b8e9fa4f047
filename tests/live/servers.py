"""Real servers on loopback, for the tests and the stream benchmarks."""

import json
import os
import select
import socket
import ssl
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support import COMMAND, program, wait_for


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Server:
    def __init__(self):
        self.port, self.processes = free_port(), []

    def spawn(self, *command):
        quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.processes.append(subprocess.Popen(list(map(str, command)), **quiet))
        wait_for(lambda: is_listening(self.port) or self.processes[-1].poll() is not None)
        assert self.processes[-1].poll() is None, f"{command[0]} did not start"

    def stop(self):
        while self.processes:
            self.processes[-1].kill()
            self.processes.pop().wait()

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *_):
        self.stop()


class Rtsp(Server):
    """mediamtx, with ffmpeg playing a clip into it for ever."""

    def __init__(self, clip, folder, password=None, certificate=None, hls=None):
        super().__init__()
        self.clip, self.url = clip, f"rtsp://127.0.0.1:{self.port}/cam"
        reader = {"user": "viewer", "pass": password} if password else {"user": "any"}
        settings = {
            "rtspAddress": f"127.0.0.1:{self.port}",
            "rtspTransports": ["tcp"],
            **dict.fromkeys(("rtmp", "hls", "webrtc", "srt"), False),
            "authInternalUsers": [
                {"user": "any", "permissions": [{"action": "publish"}]},
                {**reader, "permissions": [{"action": "read"}]},
            ],
            "paths": {"cam": {}},
        }
        self.plain_url = self.url
        if certificate:
            self.url = f"rtsps://127.0.0.1:{(port := free_port())}/cam"
            settings |= {"rtspEncryption": "optional", "rtspsAddress": f"127.0.0.1:{port}"}
            settings |= {"rtspServerCert": str(certificate), "rtspServerKey": str(certificate.with_suffix(".key"))}
        if hls:
            self.url = f"http://127.0.0.1:{(port := free_port())}/cam/index.m3u8"
            settings |= {"hls": True, "hlsAddress": f"127.0.0.1:{port}", "hlsAlwaysRemux": True}
            settings |= {"hlsVariant": hls, "hlsSegmentDuration": "6s"}
        self.settings = folder / f"mediamtx-{self.port}.yml"
        self.settings.write_text(json.dumps(settings))

    def start(self):
        self.spawn(program("mediamtx"), self.settings)
        self.spawn(
            program("ffmpeg"),
            "-re",
            "-stream_loop",
            -1,
            "-i",
            self.clip,
            "-c",
            "copy",
            "-f",
            "rtsp",
            "-rtsp_transport",
            "tcp",
            self.plain_url,
        )


class Broker(Server):
    def start(self):
        self.spawn(program("mosquitto"), "-p", self.port)  # with no settings file it listens on loopback alone


@contextmanager
def tcp_server(answer):
    """Calls `answer(connection)` on a thread for each client, and keeps the connection open until the end."""
    connections = []

    def serve(connection):
        with suppress(OSError, ValueError):  # the second from select, on a socket that was closed
            answer(connection)

    def accept():
        with suppress(OSError):
            while True:
                connections.append(listener.accept()[0])
                threading.Thread(target=serve, args=connections[-1:], daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        yield listener.getsockname()[1], connections
        listener.shutdown(socket.SHUT_RDWR)
    for connection in connections:
        connection.close()


@contextmanager
def relay(port, hold_s):
    """A way to a server on which data is held for `hold_s` at a time, as Wi-Fi does. Yields its own port."""

    def answer(client):
        with socket.create_connection(("127.0.0.1", port)) as server:
            held, due_s = b"", time.monotonic()
            while True:
                for ready in select.select([client, server], [], [], 0.01)[0]:
                    if not (data := ready.recv(2**16)):
                        return client.shutdown(socket.SHUT_RDWR)
                    if ready is client:
                        server.sendall(data)
                    else:
                        held += data
                if held.startswith(b"RTSP/") or time.monotonic() >= due_s:
                    client.sendall(held)
                    held, due_s = b"", time.monotonic() + hold_s

    with tcp_server(answer) as (own_port, _):
        yield own_port


@contextmanager
def web_server(answer=None, folder=".", certificate=None):
    """Serves a folder, or else calls `answer(handler)` for each request. Yields the address, with no final slash."""

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            with suppress(OSError):
                if answer is None or answer(self) is False:
                    super().do_GET()

        def reply(self, body=b"", status=200, **headers):
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name.replace("_", "-"), value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=os.path.abspath(folder))) as server:
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate, certificate.with_suffix(".key"))
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http{'s' if certificate else ''}://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def certificates(folder, host="IP:127.0.0.1"):
    """A private authority's certificate, and one that it has signed for a server, whose key lies beside it."""
    folder.mkdir(exist_ok=True)
    new = "req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:P-256"
    signed = f"-CA ca.pem -CAkey ca.key -addext subjectAltName={host} -addext basicConstraints=CA:FALSE"
    for name, more in (("ca", ""), ("server", signed)):
        arguments = f"{new} -subj /CN={name} -out {name}.pem -keyout {name}.key {more}".split()
        subprocess.run([program("openssl"), *arguments], cwd=folder, check=True, capture_output=True)
    return folder / "ca.pem", folder / "server.pem"


class Run:
    """`edgebgs run` in a process of its own, with its output collected as it comes."""

    def __init__(self, *arguments, env=None):
        command = [*COMMAND, "run", *map(str, arguments), "--events", "-", "--json"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, env=env)
        self.lines = []
        self._reader = threading.Thread(target=lambda: [self.lines.append(line) for line in self.process.stdout])
        self._reader.start()

    def events(self, source=None):
        found = [json.loads(line) for line in self.lines if line.startswith('{"type"')]
        return [event for event in found if source in (None, event["source"])]

    def kinds(self, source=None):
        return [event["type"] for event in self.events(source)]

    def finish(self):
        """Send SIGTERM, and return the summary."""
        self.process.terminate()
        self._reader.join(30)
        assert self.process.wait(5) == 0, self.lines
        return json.loads(self.lines[-1])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self._reader.join()
        self.process.stdout.close()
