"""Any error of ours, as the problem that the page has words for."""

import re

from pidesk.errors import (
    BaseError,
    ExtensionError,
    FeatureError,
    PiExitedError,
    SessionFileError,
    SessionHeldError,
    StateError,
)
from pidesk.needs.inbox import AlreadyAnsweredError, UnfitAnswerError
from pidesk.sessions.views import Problem, ProblemError
from pidesk.store.state import DamagedRecordError


def problem_of(error: BaseError | OSError) -> Problem:
    match error:
        case ProblemError():
            return error.problem
        case FeatureError():
            return Problem(code=error.code, subject=error.subject, detail=error.detail)
        case PiExitedError() if broken := re.search(r'Failed to load extension "(.+?)":', error.stderr):
            return Problem(code="broken_extension", subject=broken[1], detail=error.stderr.strip())
        case PiExitedError() if crashed := re.search(r'Uncaught error in extension "(.+?)":\n', error.stderr):
            return Problem(code="extension_crashed", subject=crashed[1], detail=error.stderr[crashed.end() :].strip())
        case PiExitedError():
            return Problem(code="pi_exited", subject=str(error.exit_code), detail=error.stderr.strip())
        case ExtensionError():
            return Problem(code="python_extension", detail=str(error))
        case AlreadyAnsweredError():
            return Problem(code="answered")
        case UnfitAnswerError():
            return Problem(code="bad_request", detail=str(error))
        case DamagedRecordError():
            return Problem(code="bad_file", subject=error.path.name, detail=str(error))
        case StateError():
            return Problem(code="not_saved", detail=str(error))
        case SessionHeldError():
            return Problem(code="held")
        case SessionFileError() | OSError():
            cause = error if isinstance(error, OSError) else error.__cause__
            return Problem(code="unreadable_file", subject=str(getattr(cause, "filename", "") or ""), detail=str(error))
    return Problem(code="no_pi", detail=str(error))
