"""The album: a picture of each finished game."""

from fastapi import APIRouter

router = APIRouter()
