"""Links for other devices."""

from functools import lru_cache

import segno
from markupsafe import Markup


@lru_cache(maxsize=1024)
def qr_code(url: str) -> Markup:
    return Markup(segno.make_qr(url).svg_inline(omitsize=True, dark="#2f2b55", light="#fff", lineclass=None))


def carry_link(base: str, code: str, secret: str) -> str:
    """The secret is in the fragment, which a browser does not send, so no log keeps it."""
    return f"{base}/t/{code}#carry={secret}"
