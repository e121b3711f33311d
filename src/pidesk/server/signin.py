"""Signing in to providers, and out."""

from fastapi import APIRouter

router = APIRouter(prefix="/api")
