"""QR codes for pages."""

from functools import lru_cache

from markupsafe import Markup

from rainbowcards.tables.refusals import RefusedError

LONGEST_LINK = 2000


@lru_cache(maxsize=1024)
def qr_code(url: str) -> Markup:
    import segno  # few visits need it

    if len(url) > LONGEST_LINK:
        raise RefusedError("too-large", f"a link has at most {LONGEST_LINK:,} characters")
    return Markup(segno.make_qr(url).svg_inline(omitsize=True, dark="#2f2b55", light="#fff", lineclass=None))
