"""A stored picture is drawn anew each time, so what it is drawn from may not change."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from rainbowcards.family.items import Picture
from rainbowcards.web.pages.family.album import drawn

# Pictures as the second release stored them, with the hashes of what it drew, in colour and in outline.
EARLIER = [json.loads(line) for line in Path(__file__).with_name("earlier-pictures.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("earlier", EARLIER, ids=lambda earlier: earlier["picture"]["record"]["game"])
def test_a_picture_of_the_second_release_is_drawn_exactly_as_it_was(earlier):
    picture = Picture.model_validate(earlier["picture"])
    drawings = (drawn(picture, outline=outline) for outline in (False, True))
    assert [sha256(drawing.encode()).hexdigest() for drawing in drawings] == earlier["sha256"]
