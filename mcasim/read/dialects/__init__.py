"""One module for each producer of listings. Each has `read(lines, listing)`."""

from ..text.listing import Listing


def read(lines: list[str], listing: Listing) -> None:
    from . import gnu

    gnu.read(lines, listing)
