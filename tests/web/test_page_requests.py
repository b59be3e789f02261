"""What pages post, sent by something that is no page."""

import json

import pytest


@pytest.mark.slow
def test_a_request_that_no_page_would_send_is_refused(live):
    for path, body in [
        ("/new/chess", {}),
        ("/new/rainbow", {"seats": []}),
        ("/new/rainbow", {"seats": [{"name": "\ud800"}, {}]}),
        ("/new/rainbow", {"deck": {"\ud800": 1}, "prize": "\ud800"}),
        ("/new/rainbow", {"deck_options": {"colours": "\ud800"}}),
        ("/new/rainbow/link", {"picks": {}, "base": "javascript:1/"}),
        ("/deck-editor/rainbow", {"id": "0" * 16, "cards": {"\ud800": 1}}),
        ("/print/rainbow", {"deck": {"joker": 1}}),
        ("/print/rainbow", {"paper": "napkin"}),
        ("/settings", {"settings": {"a; path=/x": True}}),
        ("/link", {"url": "http://" + "x" * 5000}),
    ]:
        answer = live.post(path, content=json.dumps(body), headers={"content-type": "application/json"})
        assert answer.status_code in (404, 422), (path, body, answer.text)
