"""One window, and one Python library, for the pi coding agent."""

from importlib import import_module
from typing import TYPE_CHECKING

from pidesk.errors import (
    BaseError,
    ClientClosedError,
    CompanionError,
    ExtensionError,
    ModelError,
    OutputError,
    PiExitedError,
    PiUnavailableError,
    RequestRefuseError,
    RequestTimeoutError,
    SessionFileError,
    SessionHeldError,
    SessionNotHeldError,
    SubscriptionOverflowError,
)

if TYPE_CHECKING:
    from pidesk import history, models
    from pidesk.client import BlockingClient, PiClient, PiProcess, RunResult, Subscription, ToolUse, Transport
    from pidesk.extensions import BlockingContext, Context, Extension
    from pidesk.extensions.gate import Gate
    from pidesk.models import Block

__all__ = [
    "BaseError",
    "Block",
    "BlockingClient",
    "BlockingContext",
    "ClientClosedError",
    "CompanionError",
    "Context",
    "Extension",
    "ExtensionError",
    "Gate",
    "ModelError",
    "OutputError",
    "PiClient",
    "PiExitedError",
    "PiProcess",
    "PiUnavailableError",
    "RequestRefuseError",
    "RequestTimeoutError",
    "RunResult",
    "SessionFileError",
    "SessionHeldError",
    "SessionNotHeldError",
    "Subscription",
    "SubscriptionOverflowError",
    "ToolUse",
    "Transport",
    "history",
    "models",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Loaded on first use, so that the command line starts quickly."""
        if name in ("batch", "history", "models"):
            return import_module(f"pidesk.{name}")
        if name == "Gate":  # Programs without a gate need not load a shell parser.
            return import_module("pidesk.extensions.gate").Gate
        if name in __all__:
            modules = (import_module(f"pidesk.{package}") for package in ("extensions", "client", "models"))
            return next(getattr(module, name) for module in modules if name in module.__all__)
        raise AttributeError(f"module 'pidesk' has no attribute {name!r}")
