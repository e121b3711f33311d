"""This machine's names and addresses, read from its interfaces. Nothing is sent, and DNS is not asked."""

import ipaddress
import re
import socket
from contextlib import suppress

LOOPBACK = ("localhost", "127.0.0.1", "::1")
# No other device is behind these, and each one that came or went would cost a new certificate.
_FOR_GUESTS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxcbr", "lxdbr", "podman", "cni")
_LIKELIEST_FIRST = ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "100.64.0.0/10", "0.0.0.0/0", "fc00::/7", "::/0")


def names(host: str) -> list[str]:
    """Of a server that listens on the address `host`. The first is the likeliest to work from another device."""
    bound = ipaddress.ip_address(host)
    if bound.is_loopback:
        return [host]
    name = socket.gethostname().lower()
    named = [f"{name.partition('.')[0]}.local", name] if re.fullmatch(r"[a-z0-9-]+(\.[a-z0-9-]+)*", name) else []
    return [*(addresses(bound.version) if bound.is_unspecified else [host]), *named]


def addresses(version: int) -> list[str]:
    """Those that another device may reach, the likeliest first."""
    import psutil

    families = {socket.AF_INET, socket.AF_INET6} if version == 6 else {socket.AF_INET}
    down: set[str] = set()
    found = []
    with suppress(OSError):  # Android refuses one of these, or both.
        down = {interface for interface, stats in psutil.net_if_stats().items() if not stats.isup}
    with suppress(OSError):
        found = [
            ipaddress.ip_address(entry.address)
            for interface, entries in psutil.net_if_addrs().items()
            for entry in entries
            if entry.family in families and interface not in down and not interface.startswith(_FOR_GUESTS)
        ]
    usable = [address for address in found if not address.is_loopback and not address.is_link_local]
    networks = map(ipaddress.ip_network, _LIKELIEST_FIRST)
    return list(dict.fromkeys(str(address) for network in networks for address in usable if address in network))
