"""What /share and /bug send."""

from fastapi import APIRouter

router = APIRouter(prefix="/api")
