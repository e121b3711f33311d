"""Finds what would fail every task of a batch, before any has a result."""

import asyncio
import tempfile
from pathlib import Path

from pidesk.batch.conversation import UnattendedGate
from pidesk.batch.warm import WarmPi
from pidesk.batch.worker import WorkerOptions
from pidesk.errors import BaseError, BatchError, ExtensionError, PiUnavailableError
from pidesk.runtime import ensure_pi
from pidesk.runtime.threads import in_thread

_PATIENCE = 300.0


async def try_options(options: WorkerOptions) -> None:
    """Starts one pi with the default model and the extensions, if there are any. No model is called."""
    await in_thread(ensure_pi)
    if not (options.model or options.extensions):
        return
    with tempfile.TemporaryDirectory(prefix="pidesk-trial-", ignore_cleanup_errors=True) as name:
        folder = Path(name).resolve()
        pi = WarmPi(folder, options.model, options.extensions, UnattendedGate(options.mode))
        try:
            async with asyncio.timeout(_PATIENCE):
                await pi.begin(folder, None, None)
        except (ExtensionError, PiUnavailableError):
            raise
        except BaseError as error:
            raise BatchError(f"pi cannot start with the batch's model and extensions. {error}") from error
        except TimeoutError:
            raise BatchError(f"pi did not start within {_PATIENCE:g} s. Look for an extension that hangs.") from None
        finally:
            await pi.close()
