"""The picture editor for a family's own decks."""

from fastapi import APIRouter

router = APIRouter()
