"""Addresses as people type them."""

import ipaddress
import re

from pidesk.access import machine
from pidesk.errors import FeatureError

_ADDRESS = re.compile(r"(?:\[([0-9a-fA-F:.]+(?:%[\w.-]+)?)\]|((?:[\w-]{1,63}\.)*[\w-]{1,63}\.?)):(\d{1,5})", re.ASCII)


def split(address: str) -> tuple[str, int]:
    found = _ADDRESS.fullmatch(address.strip()) if len(address) < 300 else None
    if not found or not 0 < int(found[3]) < 65536:
        raise FeatureError("lan_bad_address", address[:300])
    return found[1] or found[2], int(found[3])


def join(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def own_hosts(host: str) -> list[str]:
    """Where a listener on `host` can be reached. An empty one stands for all."""
    return machine.addresses(4) if host in ("", "0.0.0.0", "::") else [host]
