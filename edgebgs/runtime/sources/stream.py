"""RTSP, and the other network protocols that FFmpeg speaks itself."""

import ssl
import time
from collections.abc import Generator

import av

from edgebgs.runtime.sources.address import Address
from edgebgs.runtime.sources.backlog import Piece
from edgebgs.runtime.sources.decoder import SHORT_PROBE, Decoder, open_container
from edgebgs.runtime.sources.live import Connection, FinalError, LiveSource
from edgebgs.runtime.sources.options import SourceOptions
from edgebgs.runtime.sources.tls import Trust, refusal

_TLS_PORTS = {"rtsps": 322, "rtmps": 443, "tls": 443}
SCHEMES = ("rtsp", "rtmp", "rtp", "srt", "tcp", "udp", *_TLS_PORTS)


class Stream(LiveSource):
    def __init__(self, address: Address, options: SourceOptions) -> None:
        super().__init__(str(address), options)
        self._address = address
        self._trust = Trust(options) if address.scheme in _TLS_PORTS else None

    def _connect(self, connection: Connection) -> Generator[Piece, None, None]:
        address, options = self._address, {"rtsp_transport": "tcp", **SHORT_PROBE}
        try:
            if self._trust:
                self._trust.check(address.host, address.port or _TLS_PORTS[address.scheme], self.deadline_s)
                options |= self._trust.ffmpeg_options
            with open_container(address.reveal(), options, timeout=self.deadline_s) as container:
                connection.heard_s = time.monotonic()
                decoder = Decoder(container, self.name, threads=1)  # each further thread delays by a frame
                for piece in self._pieces(decoder, connection):
                    connection.wait()  # at its time-out FFmpeg gives up the packet that it held, and waits again
                    yield piece
        except ssl.SSLError as error:
            raise refusal(self.name, error) from None
        except av.ProtocolNotFoundError:
            raise FinalError(f"This build of FFmpeg cannot read {address.scheme}://. Use another protocol.") from None
        except av.FFmpegError:
            connection.wait()  # FFmpeg has many names for a time-out
            raise
