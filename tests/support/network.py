"""A network for real servers, on which every byte passes through the test: to be kept, held up or spoiled."""

import ctypes
import os
import select
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager, nullcontext, suppress

OWN = "IN_OWN_NETWORK"
UNSHARE = ["unshare", "--map-root-user", "--net", "--mount"]
CLONE_NEWNET = 0x40000000
EVERY_PROTOCOL, SOL_PACKET, PACKET_VNET_HDR = 3, 263, 15


def has_namespaces():
    trial = [*UNSHARE, "sh", "-c", "ip link add name one type veth peer name two && mount -t tmpfs none /tmp"]
    return bool(shutil.which("unshare")) and not subprocess.run(trial, capture_output=True).returncode


def run_in_own_network(request, tmp_path):
    """Runs the calling test again, in a network namespace that leads nowhere."""
    again = [sys.executable, "-m", "pytest", "-m", "slow", f"--basetemp={tmp_path / 'in'}", request.node.nodeid]
    done = subprocess.run([*UNSHARE, *again], cwd=request.config.rootpath, env=os.environ | {OWN: "1"})
    assert done.returncode == 0


def ip(command):
    subprocess.run(["ip", *command.split()], check=True)


class Cable:
    """What both kinds of network do to the bytes, in a thread of their own."""

    def __init__(self):
        self.capture = bytearray()
        self.is_cut = False
        self._fault = None
        self._closing = False
        self._thread = threading.Thread(target=self._run)

    def cut_after(self, size):
        """Falls silent once about `size` more bytes have passed. Nobody is told."""
        self._fault = (len(self.capture) + size, "cut")

    def spoil_after(self, size):
        self._fault = (len(self.capture) + size, "spoil")

    @property
    def fault_came(self):
        return self._fault is None

    def mend(self):
        self.is_cut = False

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._closing = True
        self._thread.join()

    def _run(self):
        while not self._closing:
            self._turn()

    def _carry(self, data):
        # Only a large piece is sure to end in payload, and not to be discovery's.
        if (fault := self._fault) and len(self.capture) + len(data) > fault[0] and len(data) > 1000:
            if fault[1] == "cut":
                self.is_cut = True
            else:
                data = data[:-1] + bytes([data[-1] ^ 1])
            self._fault = None
        self.capture += data
        return data


class Hub(Cable):
    """Joins hosts that each have a network namespace, by copying Ethernet frames between them."""

    def __init__(self):
        super().__init__()
        assert [name for _, name in socket.if_nameindex() if name.startswith(("en", "eth", "wl"))] == []
        assert OWN in os.environ, "multicast must stay in a namespace"
        self._ports = []

    def plug(self):
        number = len(self._ports) + 1
        host = Namespace(f"10.12.0.{number}", f"port{number}")
        port = socket.socket(socket.AF_PACKET, socket.SOCK_RAW, 0)
        # With this header a frame keeps its "checksum is fine" mark, so TCP hands a spoiled byte on to pidesk.
        port.setsockopt(SOL_PACKET, PACKET_VNET_HDR, 1)
        port.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 22)
        port.bind((f"port{number}", EVERY_PROTOCOL))
        self._ports = [*self._ports, port]
        return host

    def _turn(self):
        ports = self._ports
        for source in select.select(ports, [], [], 0.05)[0]:
            frame, (_, _, kind, *_) = source.recvfrom(1 << 17)
            if kind == socket.PACKET_OUTGOING or self.is_cut:
                continue
            frame = self._carry(frame)
            for port in ports:
                if port is not source and not self.is_cut:
                    with suppress(OSError):  # A full queue drops the frame, as on any network.
                        port.send(frame)

    def __exit__(self, *_):
        super().__exit__()
        for port in self._ports:
            port.close()


class Namespace:
    listens_on = "0.0.0.0"
    port = 4712

    def __init__(self, address, far_end):
        self.address = address
        with self._coming_back() as outside:
            self._call("unshare", CLONE_NEWNET)
            self._handle = os.open("/proc/thread-self/ns/net", os.O_RDONLY)
            ip(f"link add name lan0 type veth peer name {far_end} netns /proc/{os.getpid()}/fd/{outside}")
            for command in ("link set lo up", f"address add {address}/24 dev lan0", "link set lan0 up"):
                ip(command)
        ip(f"link set {far_end} up")

    @contextmanager
    def inside(self):
        """Sockets and processes that this thread makes meanwhile belong to the host."""
        with self._coming_back():
            self._call("setns", self._handle, CLONE_NEWNET)
            yield

    def move_to(self, address):
        with self.inside():
            ip(f"address del {self.address}/24 dev lan0")
            ip(f"address add {address}/24 dev lan0")
        self.address = address

    @contextmanager
    def _coming_back(self):
        with open("/proc/thread-self/ns/net") as outside:
            try:
                yield outside.fileno()
            finally:
                self._call("setns", outside.fileno(), CLONE_NEWNET)

    @staticmethod
    def _call(name, *args):
        if getattr(ctypes.CDLL(None, use_errno=True), name)(*args):
            raise OSError(ctypes.get_errno(), name)


class Relay(Cable):
    """For machines without namespaces. Servers listen on 127.0.0.1, and see each other only at 127.0.0.2."""

    def __init__(self):
        super().__init__()
        self._doors = []
        self._other_end = {}

    def plug(self):
        door = socket.create_server((Loopback.address, 0))
        self._doors = [*self._doors, door]
        return Loopback(door.getsockname()[1])

    def _turn(self):
        for ready in select.select([] if self.is_cut else [*self._doors, *self._other_end], [], [], 0.05)[0]:
            if ready in self._doors:
                self._join(ready)
            elif ready in self._other_end and not self.is_cut:
                self._pass_on(ready)

    def _join(self, door):
        near, _ = door.accept()
        try:
            far = socket.create_connection((Loopback.listens_on, door.getsockname()[1]), 10, (Loopback.address, 0))
        except OSError:
            near.close()
        else:
            near.settimeout(10)
            self._other_end |= {near: far, far: near}

    def _pass_on(self, source):
        with suppress(OSError):
            if data := source.recv(4096):
                self._other_end[source].sendall(self._carry(data))
                return
        for end in (self._other_end[source], source):
            del self._other_end[end]
            end.close()

    def __exit__(self, *_):
        super().__exit__()
        for end in (*self._doors, *self._other_end):
            end.close()


class Loopback:
    listens_on = "127.0.0.1"
    address = "127.0.0.2"
    inside = nullcontext

    def __init__(self, port):
        self.port = port
