"""Whom to trust. PyAV's wheels find no authorities of their own, and its older versions verify nothing unasked."""

import socket
import ssl
from functools import cache

import certifi

from edgebgs.errors import SettingError, SourceError
from edgebgs.runtime.sources.options import SourceOptions


class Trust:
    def __init__(self, options: SourceOptions) -> None:
        self._file = str(options.ca_file or ssl.get_default_verify_paths().cafile or certifi.where())
        self._verify = options.verify
        try:
            # The public authorities take 1 MB, so all cameras share them.
            self.context = (_context if options.ca_file else _shared_context)(self._file, options.verify)
        except (OSError, ValueError) as error:
            cause = "it holds no certificate" if isinstance(error, ssl.SSLError) else getattr(error, "strerror", error)
            raise SettingError(f"Cannot use {self._file} as ca_file: {cause}. Give a certificate as PEM.") from None

    @property
    def ffmpeg_options(self) -> dict[str, str]:
        return {"tls_verify": "1", "ca_file": self._file} if self._verify else {"tls_verify": "0"}

    def check(self, host: str, port: int, timeout_s: float) -> None:
        """Shake hands once. FFmpeg does not say why it refuses a certificate, or match one to a numeric address."""
        if self._verify:
            host = host.strip("[]")
            with socket.create_connection((host, port), timeout_s) as plain:
                self.context.wrap_socket(plain, server_hostname=host).close()


def refusal(name: str, error: ssl.SSLError) -> SourceError:
    if isinstance(error, ssl.SSLCertVerificationError):
        return SourceError(
            f"The certificate of {name} is not trusted: {error.verify_message.rstrip('.')}. Set ca_file to the "
            "authority that signed it and use the host name that it holds, or turn verify off."
        )
    return SourceError(f"TLS with {name} failed ({error.reason}). Check that this port speaks TLS.")


def _context(file: str, verify: bool) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    if verify:
        context.load_verify_locations(file)
    else:
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


_shared_context = cache(_context)
