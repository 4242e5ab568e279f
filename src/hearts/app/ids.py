"""The ids of tables, pads, challenges and records. Knowing one is what lets a person in."""

import hashlib
import re
import secrets

# Lower case and free of look-alikes and punctuation, which chat apps trim from a link's end.
_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"
ID_LENGTH = 20  # 100 bits
_ID = re.compile(f"[{_LETTERS}]{{{ID_LENGTH}}}")


def new_id() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(ID_LENGTH))


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="surrogatepass")).hexdigest()[:32]
