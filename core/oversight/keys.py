"""The Ed25519 key that signs journals. It is kept with the user's settings, never in a project.

`cryptography` is slow to import, so it is loaded only once there is a key or a signature.
"""

import os
from pathlib import Path

from ..errors import CalamoError
from ..files import read_bytes, writing_to
from ..settings import home


def key_path() -> Path:
    return home() / "signing-key.pem"


class Signer:
    def __init__(self, path: Path) -> None:
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
        from cryptography.hazmat.primitives.serialization import load_pem_private_key

        if os.name == "posix" and path.stat().st_mode & 0o077:
            raise CalamoError(f"{path}: others can read this key. Run: chmod 600 {path}")
        try:
            key = load_pem_private_key(read_bytes(path), password=None)
        except (ValueError, TypeError):
            key = None
        if not isinstance(key, Ed25519PrivateKey):
            raise CalamoError(f"{path}: not an Ed25519 key. Restore it, or move it away.")
        self._key, self.public = key, key.public_key().public_bytes_raw().hex()

    def sign(self, message: str) -> str:
        return self._key.sign(message.encode()).hex()


def signer() -> Signer | None:
    return Signer(path) if (path := key_path()).exists() else None


def generate() -> Signer:
    """Never replaces a key: what it signed could no longer be told to be the user's."""
    from cryptography.hazmat.primitives import serialization as form
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

    path = key_path()
    if any((folder / "calamo.yaml").exists() for folder in path.resolve().parents):
        raise CalamoError(f"{path} is inside a project, and would be shared with it.")
    if path.exists():
        raise CalamoError(f"There is already a key, in {path}. Move it away to make another.")
    key = Ed25519PrivateKey.generate()
    pem = key.private_bytes(form.Encoding.PEM, form.PrivateFormat.PKCS8, form.NoEncryption())
    with writing_to(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
            file.write(pem)
            file.flush()
            os.fsync(file.fileno())
    return Signer(path)


def is_valid(public: str, signature: str, message: str) -> bool:
    from cryptography.exceptions import InvalidSignature
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

    try:
        key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(public))
        key.verify(bytes.fromhex(signature), message.encode())
    except (ValueError, InvalidSignature):
        return False
    return True
