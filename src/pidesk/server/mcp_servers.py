"""pi's MCP servers, and their store."""

from fastapi import APIRouter

router = APIRouter(prefix="/api")
