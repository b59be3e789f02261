"""A device's settings and language, sent back as cookies: Safari clears all that scripts store after seven days."""

import json
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field, StringConstraints

from rainbowcards.locale import closest_language
from rainbowcards.web.auth import COOKIE_SECONDS

router = APIRouter()

MAX_SETTINGS = 20
SettingName = Annotated[str, StringConstraints(pattern=r"^[a-z-]{1,20}$")]


class Preferences(BaseModel):
    settings: dict[SettingName, bool] | None = Field(default=None, max_length=MAX_SETTINGS)
    language: str | None = None


@router.post("/settings")
async def keep_in_cookies(preferences: Preferences) -> Response:
    response = Response(status_code=204)
    if preferences.settings is not None:
        response.set_cookie("settings", quote(json.dumps(preferences.settings)), max_age=COOKIE_SECONDS)
    if preferences.language is not None:
        response.set_cookie("language", closest_language(preferences.language), max_age=COOKIE_SECONDS)
    return response
