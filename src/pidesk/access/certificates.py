"""The certificate for HTTPS: one that pidesk makes and keeps, or the user's own."""

import ipaddress
import os
import ssl
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NoReturn

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from pidesk.errors import BaseError
from pidesk.store import private_folder
from pidesk.store.files import write_whole

_LIFE = timedelta(days=397)  # The shortest limit that a phone or Chrome is known to set is 398.
_NEAR_THE_END = timedelta(days=30)
_EARLIER_NAMES = 32


class Certificate:
    """The user's own. It is read again when its files change."""

    def __init__(self, file: Path, key: Path) -> None:
        self._file, self._key = file, key
        self._read: tuple[bytes, bytes] | None = None
        self._chain: list[x509.Certificate] = []
        self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.names: list[str] = []

    @property
    def ends(self) -> datetime:
        return self._chain[0].not_valid_after_utc

    @property
    def authority(self) -> bytes | None:
        """For a phone to install, in DER. It holds no key."""
        return None

    def describe(self) -> list[str]:
        lines = [f"Certificate (SHA-256): {_fingerprint(self._chain[0])}"]
        if self.ends < datetime.now(UTC):
            lines.append(f"Warning: {self._file} expired on {self.ends:%Y-%m-%d}, so browsers refuse it. Renew it.")
        return lines

    def refresh(self, wanted: Sequence[str]) -> bool:
        """True if it changed. After an error, the one from before stays in use."""
        read = _read(self._file, "--tls-cert"), _read(self._key, "--tls-key")
        if read == self._read:
            return False
        try:
            chain = x509.load_pem_x509_certificates(read[0])
        except ValueError:
            raise BaseError(f"{self._file} holds no certificate in PEM form. Name one with --tls-cert.") from None
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        try:
            context.load_cert_chain(self._file, self._key, self._refuse_password)
        except ssl.SSLError as error:
            if b"PRIVATE KEY" not in read[1]:
                raise BaseError(f"{self._key} holds no private key in PEM form. Name one with --tls-key.") from None
            advice = "Check that --tls-cert and --tls-key belong together."
            raise BaseError(f"{self._key} does not work with {self._file} ({error.reason}). {advice}") from None
        self._read, self._chain, self.context, self.names = read, chain, context, _names(chain[0])
        return True

    def _refuse_password(self) -> NoReturn:
        """OpenSSL would ask on the terminal, which a service lacks."""
        raise BaseError(f"{self._key} is encrypted. Give --tls-key a copy without a password (`openssl pkey`).")


class MadeCertificate(Certificate):
    """One owner-only file holds the key, the certificate and its authority, so that they are replaced as one."""

    def __init__(self, state_dir: Path) -> None:
        super().__init__(state_dir / "tls.pem", state_dir / "tls.pem")

    @property
    def authority(self) -> bytes:
        return self._chain[-1].public_bytes(Encoding.DER)

    def describe(self) -> list[str]:
        return [*super().describe(), f"Its authority (SHA-256): {_fingerprint(self._chain[-1])}"]

    def refresh(self, wanted: Sequence[str]) -> bool:
        with suppress(BaseError):  # One that is missing or damaged is made anew.
            changed = super().refresh(wanted)
            if self.ends - datetime.now(UTC) > _NEAR_THE_END and self._covers(wanted):
                return changed
        # The earlier names stay, so that going to and fro between two networks needs no third certificate.
        earlier = [name for name in self.names if name not in wanted][:_EARLIER_NAMES]
        try:
            private_folder(self._file.parent)
            write_whole(self._file, make([*dict.fromkeys(wanted), *earlier], datetime.now(UTC)))
        except OSError as error:
            advice = "Name another folder with --state-dir."
            raise BaseError(f"Cannot write {self._file}: {error.strerror}. {advice}") from error
        return super().refresh(wanted)

    def _covers(self, wanted: Sequence[str]) -> bool:
        """Global IPv6 addresses change daily, for privacy. They count only as the first, which is handed out."""
        lasting = [name for name in wanted[1:] if ":" not in name or not ipaddress.ip_address(name).is_global]
        return {wanted[0], *lasting} <= set(self.names)


def make(names: Sequence[str], now: datetime) -> bytes:
    """A key, its certificate and the authority that signed it, in PEM.

    Phones can only be told to trust an authority. This one's key signs once and is never stored, so trusting it
    vouches for these names and nothing else, even if this machine is broken into.
    """
    signer, key = ec.generate_private_key(ec.SECP256R1()), ec.generate_private_key(ec.SECP256R1())
    issuer = _subject(f"pidesk authority {now:%Y-%m-%d} {os.urandom(3).hex()}")  # Phones look it up by this name.
    start = now - timedelta(days=1)  # For a clock that is behind.

    def begin(subject: x509.Name, owner: ec.EllipticCurvePrivateKey, *, signs: bool) -> x509.CertificateBuilder:
        unused = ("content_commitment", "key_encipherment", "data_encipherment", "key_agreement", "encipher_only")
        usage = dict.fromkeys((*unused, "decipher_only"), False)
        return (
            x509.CertificateBuilder()
            .subject_name(subject)
            .issuer_name(issuer)
            .public_key(owner.public_key())
            .serial_number(x509.random_serial_number())
            .not_valid_before(start)
            .not_valid_after(start + _LIFE)
            .add_extension(x509.BasicConstraints(signs, 0 if signs else None), True)
            .add_extension(x509.KeyUsage(not signs, key_cert_sign=signs, crl_sign=signs, **usage), True)
            .add_extension(x509.SubjectKeyIdentifier.from_public_key(owner.public_key()), False)
            .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key()), False)
        )

    server = (
        begin(_subject("pidesk"), key, signs=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), False)
        .add_extension(x509.SubjectAlternativeName(map(_general_name, names)), False)
    )
    chain = [each.sign(signer, hashes.SHA256()) for each in (server, begin(issuer, signer, signs=True))]
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return private + b"".join(certificate.public_bytes(Encoding.PEM) for certificate in chain)


def _subject(name: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)])


def _general_name(name: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ipaddress.ip_address(name))
    except ValueError:
        return x509.DNSName(name)


def _names(certificate: x509.Certificate) -> list[str]:
    try:
        names = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    except x509.ExtensionNotFound:
        return []
    return [str(name.value).lower() for name in names if isinstance(name, x509.DNSName | x509.IPAddress)]


def _fingerprint(certificate: x509.Certificate) -> str:
    return certificate.fingerprint(hashes.SHA256()).hex(":").upper()


def _read(path: Path, option: str) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise BaseError(f"Cannot read {path}: {error.strerror}. Check {option}.") from error
