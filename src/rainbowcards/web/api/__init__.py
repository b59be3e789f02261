"""The JSON API. A route reads a body, hands one request to the hall, and writes the answer."""

from fastapi import APIRouter

from rainbowcards.web.api import computer, playing, seating

router = APIRouter()
router.include_router(playing.router)
router.include_router(seating.router)
router.include_router(computer.router)
