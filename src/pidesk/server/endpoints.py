"""The user's own model endpoints, and the models to cycle through."""

from fastapi import APIRouter

router = APIRouter(prefix="/api")
