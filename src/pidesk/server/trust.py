"""Whether a project's own resources may load."""

from fastapi import APIRouter

router = APIRouter(prefix="/api")
