"""Web Push: a message that only the browser can read (RFC 8291), signed as ours (VAPID, RFC 8292). All of it blocks."""

import base64
import os
import threading
import time
from pathlib import Path
from urllib.parse import urlsplit

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat, load_pem_private_key
from filelock import FileLock
from py_vapid import Vapid02

from pidesk.errors import FeatureError
from pidesk.notify.posting import Post, check_address
from pidesk.notify.records import Subscription
from pidesk.notify.wording import Notice
from pidesk.store.files import write_whole

_HOUR = 3600
# Apple refuses a contact at localhost, or under .local or .invalid. This one names nobody.
_CONTACT = "mailto:pidesk@example.com"


class Pusher:
    def __init__(self, path: Path) -> None:
        """Makes the key if there is none."""
        try:
            with FileLock(f"{path}.lock"):  # Two servers may share the folder.
                if not path.exists() or not path.stat().st_size:
                    (fresh := Vapid02()).generate_keys()
                    write_whole(path, fresh.private_pem())
                path.chmod(0o600)
                self._vapid = Vapid02(load_pem_private_key(path.read_bytes(), None), conf={"no-strict": True})
        except (OSError, ValueError) as error:
            raise FeatureError("file_failed", path, f"{error} Delete it, and turn push on again.") from error
        self._signed: dict[str, tuple[float, dict[str, str]]] = {}
        self._signing = threading.Lock()

    @property
    def public_key(self) -> str:
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return base64.urlsafe_b64encode(point).decode().rstrip("=")

    def post(self, to: Subscription, notice: Notice) -> Post:
        body = http_ece.encrypt(
            notice.model_dump_json().encode(),
            private_key=ec.generate_private_key(ec.SECP256R1()),
            dh=_decode(to.p256dh),
            auth_secret=_decode(to.auth),
        )
        headers = {
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(_HOUR if notice.event == "needs_you" else 24 * _HOUR),
            "Urgency": "high",  # A dozing phone puts off any other.
        }
        return Post(to.endpoint, body, headers | self._authorization(to.endpoint))

    def _authorization(self, endpoint: str) -> dict[str, str]:
        """A token may last a day at most, and is used for hours, so that a service can cache it."""
        parts, now = urlsplit(endpoint), time.time()
        origin = f"{parts.scheme}://{parts.netloc}"
        with self._signing:
            if now - self._signed.get(origin, (0, {}))[0] > 6 * _HOUR:
                contact = os.environ.get("PIDESK_PUSH_CONTACT") or _CONTACT
                claims = {"aud": origin, "sub": contact, "exp": int(now) + 12 * _HOUR}
                self._signed[origin] = now, self._vapid.sign(claims)
            return self._signed[origin][1]


def check(subscription: Subscription) -> None:
    check_address(subscription.endpoint, plain=False)
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decode(subscription.p256dh))
        if len(_decode(subscription.auth)) != 16:
            raise ValueError("auth must have 16 bytes")
        if any(sign in urlsplit(subscription.endpoint).netloc for sign in "@["):
            raise ValueError("its host must be a plain name")
    except ValueError as error:
        raise FeatureError("bad_request", detail=f"This is no usable push subscription: {error}") from error


def _decode(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "==")
