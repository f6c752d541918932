"""Who may come in: a code that is shown once is traded for a secret, which only the phone keeps."""

import secrets
from dataclasses import dataclass, field

CODE_LETTERS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # 32 that cannot be mistaken for each other
CODE_LENGTH = 8  # of 5 bits each
SECRET_BYTES = 16
WRONG_TRIES = 10


def new_code() -> str:
    """Return a random code of 40 bits."""
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_secret() -> str:
    """Return a random secret of 128 bits."""
    return secrets.token_hex(SECRET_BYTES)


def same_secret(given: str, wanted: str) -> bool:
    """Compare in constant time, so that the time taken tells nothing about the wanted text."""
    return given.isascii() and secrets.compare_digest(given, wanted)


@dataclass(eq=False)
class Invitation:
    """The code that the terminal is showing to one player."""

    player: int
    code: str = field(default_factory=new_code, repr=False)
    wrong_tries: int = 0

    def accepts(self, code: str) -> bool:
        """Return whether this is the code. Too many wrong tries replace it, so that guessing starts over."""
        if same_secret(code.upper(), self.code):
            return True
        self.wrong_tries += 1
        if self.wrong_tries % WRONG_TRIES == 0:
            self.code = new_code()
        return False
