"""pi's packages and extensions, and their store."""

from fastapi import APIRouter

router = APIRouter(prefix="/api")
