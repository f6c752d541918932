"""The flags for phones, which `play` and `resume` share."""

import argparse
from typing import TYPE_CHECKING

from rummikub_tui.i18n.language import say

if TYPE_CHECKING:
    from rummikub_tui.ui.match.phone_link import PhoneLink


def add_phone_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--phones", action="store_true", help=say("let people hold their racks on phones"))
    parser.add_argument(
        "--phones-at", metavar=say("ADDRESS"), help=say("the same, at this address and optionally :port")
    )


def phones_from(arguments: argparse.Namespace) -> "PhoneLink | None":
    """Return the phones that the flags ask for. Raise `BadInput` if the address cannot be listened on."""
    if not arguments.phones and arguments.phones_at is None:
        return None
    from rummikub_tui.phones.addresses import listen, parse_address
    from rummikub_tui.ui.match.phone_link import PhoneLink

    if arguments.phones_at is not None:
        listen(parse_address(arguments.phones_at)).close()
    return PhoneLink(arguments.phones_at, pairs_at_once=True)
