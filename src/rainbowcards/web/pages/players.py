"""The players that a device remembers."""

from fastapi import APIRouter

router = APIRouter()
