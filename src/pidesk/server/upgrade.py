"""pi's version, changelog and upgrade."""

from fastapi import APIRouter

router = APIRouter(prefix="/api")
