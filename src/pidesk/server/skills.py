"""pi's skills, and their store."""

from fastapi import APIRouter

router = APIRouter(prefix="/api")
