"""pi's settings files, and its instruction files."""

from fastapi import APIRouter

router = APIRouter(prefix="/api")
