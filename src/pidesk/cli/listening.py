"""The socket and the certificate that `pidesk serve` was asked for."""

import errno
import ipaddress
import os
import socket
from pathlib import Path
from typing import TYPE_CHECKING

from pidesk.errors import BaseError

if TYPE_CHECKING:
    from pidesk.access.certificates import Certificate


class PortTakenError(BaseError):
    pass


def read_host(host: str, name_option: str = "--public-url") -> str:
    try:
        return str(ipaddress.ip_address("127.0.0.1" if host == "localhost" else host.strip("[]")))
    except ValueError:
        advice = f"Use 0.0.0.0 for all of this machine's, and give a name with {name_option}."
        raise BaseError(f"--host {host} is no IP address. {advice}") from None


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortTakenError(f"Port {port} on {host} is taken. Pick another with --port.") from error
        if error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
            raise BaseError(f"{host} is no address of this machine. Use --host 0.0.0.0 for all of them.") from error
        reason = os.strerror(error.errno or 0)
        raise BaseError(f"Port {port} on {host} cannot be used ({reason}). Pick another with --port.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Connections inherit it; without, 40 ms stalls.
    return listener


def choose_certificate(
    host: str, state: Path, file: Path | None, key: Path | None, *, no_tls: bool
) -> "Certificate | None":
    if no_tls and (file or key):
        raise BaseError("--no-tls contradicts --tls-cert and --tls-key. Leave out one or the other.")
    if key and not file:
        raise BaseError("--tls-key needs its certificate. Name that with --tls-cert.")
    if no_tls or (not file and ipaddress.ip_address(host).is_loopback):
        return None
    from pidesk.access.certificates import Certificate, MadeCertificate

    return Certificate(file, key or file) if file else MadeCertificate(state)
