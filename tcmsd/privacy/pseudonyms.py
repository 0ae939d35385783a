"""Codes in place of patients' numbers: the same in every file, and not to be undone without a key."""

import hmac
import os
import re
import secrets
from functools import cache
from pathlib import Path

import platformdirs

from tcmsd.errors import TcmsdError
from tcmsd.files import exclusive, writing

HIDDEN = re.compile(r"\*+|p[0-9a-f]{6}-\d+")  # what --mask leaves in a cell


def pseudonym(value: str) -> str:
    digest = hmac.digest(_key(os.environ.get("TCMSD_KEY_FILE")), value.encode(errors="replace"), "sha256")
    return value if HIDDEN.fullmatch(value) else f"p{digest[:3].hex()}-{int.from_bytes(digest[3:8])}"


@cache
def _key(named: str | None) -> bytes:
    """This user's key, made on first use. A plain hash could be undone by trying every number."""
    path = Path(named or platformdirs.user_config_path("tcmsd", False) / "key")
    try:
        if not path.is_file():
            with exclusive(path), writing(path) as new:
                new.write_text(secrets.token_hex())
                new.chmod(0o600)
        return path.read_bytes().strip()
    except (OSError, TcmsdError) as error:
        raise TcmsdError(
            "The key for patients' codes cannot be kept in {path}; set TCMSD_KEY_FILE to another file.",
            path=path,
        ) from error
