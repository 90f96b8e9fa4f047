"""Whom to trust when events are sent over TLS."""

import ssl
from pathlib import Path

from edgebgs.errors import SettingError


def tls_context(ca_file: Path | None, where: str) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=ca_file)
    except OSError:
        raise SettingError(f"In {where}, ca_file {ca_file} cannot be read as PEM certificates. Check it.") from None
