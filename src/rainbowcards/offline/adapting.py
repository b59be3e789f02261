"""The two ways in which the app's pages differ from a server's."""

import re
from functools import cache

from rainbowcards.web.pages.files import makers

STYLESHEET = re.compile(rb'<link rel="stylesheet" href="([^"]+)">')


def adapted(html: bytes) -> bytes:
    """A page lets the shell around it stand in for the network, before any script of its own runs.

    It also brings its styles with it, as each request through the service worker would hold it up.
    """
    head, end, body = html.partition(b"</head>")
    if not end:
        return html
    head = head.replace(b"<head>", b"<head><script>parent.adoptPage?.(window)</script>", 1)
    return STYLESHEET.sub(lambda link: _style(link[1].decode()), head) + end + body


@cache
def _style(address: str) -> bytes:
    return b"<style>%b</style>" % makers()[address]().replace(b'url("../', b'url("static/')
