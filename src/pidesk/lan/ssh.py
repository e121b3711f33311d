"""SSH, cut down to proven keys and named channels. No shell, no forwarding, none of the user's own SSH set-up."""

from collections.abc import Callable
from typing import Any

import asyncssh

from pidesk.lan import addresses
from pidesk.lan.identity import ALGORITHM, id_of
from pidesk.lan.wire import Unreachable

CONNECT_SECONDS = 5
CHANNEL: dict[str, Any] = {"window": 2 << 20, "max_pktsize": 128 << 10}
_BOTH_SIDES: dict[str, Any] = {
    "config": None,
    "encryption_algs": ["aes128-gcm@openssh.com"],
    "compression_algs": ["none"],
    "signature_algs": [ALGORITHM],
    "x509_trusted_certs": None,
    "gss_host": None,
    "host_based_auth": False,
    "kbdint_auth": False,
    "password_auth": False,
    "agent_forwarding": False,
    "login_timeout": 10,
    "keepalive_interval": 2,
    "keepalive_count_max": 4,
}


async def listen(
    host: str, port: int, key: asyncssh.SSHKey, caller: Callable[[], asyncssh.SSHServer]
) -> asyncssh.SSHAcceptor:
    return await asyncssh.listen(
        host,
        port,
        server_factory=caller,
        server_host_keys=[key],
        server_version="pidesk",
        allow_pty=False,
        x11_forwarding=False,
        max_auth_tries=3,
        # `Reception` has the limits. asyncssh's own turns away newcomers, friends too, once ten connections idle.
        max_startups=None,
        **_BOTH_SIDES,
    )


class _Pin(asyncssh.SSHClient):
    def __init__(self, person: str | None) -> None:
        self._person = person

    def validate_host_public_key(self, host: str, addr: str, port: int, key: asyncssh.SSHKey) -> bool:
        return self._person in (None, id_of(key))


async def dial(address: str, key: asyncssh.SSHKey, person: str | None) -> tuple[str, asyncssh.SSHClientConnection]:
    """Who is there, and the connection. With a `person`, any other key is refused before ours is shown."""
    host, port = addresses.split(address)
    try:
        connection = await asyncssh.connect(
            host,
            port,
            client_factory=lambda: _Pin(person),
            known_hosts=([], [], []),
            server_host_key_algs=[ALGORITHM],
            username=id_of(key),
            client_keys=[key],
            client_version="pidesk",
            agent_path=None,
            connect_timeout=CONNECT_SECONDS,
            **_BOTH_SIDES,
        )
    except (OSError, asyncssh.Error) as error:
        raise Unreachable(address, str(error) or "No answer in time.") from error
    theirs = connection.get_server_host_key()
    assert theirs
    return id_of(theirs), connection
