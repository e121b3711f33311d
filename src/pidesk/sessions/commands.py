"""The commands that are built into pi's terminal: done here, or named for the page to do."""

from typing import Literal, cast, get_args

from pidesk import models
from pidesk.sessions import branching, controls
from pidesk.sessions.agent import data_of
from pidesk.sessions.live import LiveSession
from pidesk.sessions.views import ProblemError
from pidesk.transcript.items import View

ActionName = Literal[
    "bug",
    "changelog",
    "copy",
    "export",
    "fork",
    "hotkeys",
    "import",
    "login",
    "logout",
    "model",
    "new",
    "resume",
    "scoped-models",
    "session",
    "settings",
    "share",
    "thinking",
    "tree",
    "trust",
]
OFFERED = sorted({*get_args(ActionName), "clone", "compact", "name", "quit", "reload"})


class Action(View):
    """The answer to a command: what is left for the page to do."""

    name: ActionName | Literal["none"]
    argument: str = ""


def builtin_in(text: str) -> tuple[str, str] | None:
    """The name and the argument. Over RPC, pi would hand such a command to the model as text."""
    word, *rest = text.split(maxsplit=1) or [""]
    known = word.startswith("/") and word[1:] in OFFERED
    return (word[1:], "".join(rest).strip()) if known else None


async def run(session: LiveSession, name: str, argument: str) -> Action | None:
    if name in ("quit", "reload") and session.conversation.status != "idle":
        raise ProblemError("busy")
    match name:
        case "compact":
            await controls.compact(session, argument)
        case "clone":
            await branching.clone(session)
        case "quit":
            session.refuse_if_not_ours()
            await session.hibernate()
        case "reload":
            await session.reload()
        case "name" if argument:
            await _name(session, " ".join(argument.split()))
        case "name":
            return Action(name="session")
        case "copy":
            async with session.writing() as agent:
                return Action(name="copy", argument=data_of(await agent.client.get_last_assistant_text()).text or "")
        case "model" if argument and await _find_model(session, argument.casefold()):
            pass
        case "thinking" if argument and await _choose_thinking(session, argument.casefold()):
            pass
        case _:
            return Action(name=cast(ActionName, name), argument=argument)
    return None


async def choose_model(session: LiveSession, provider: str, model_id: str) -> None:
    async with session.writing() as agent:
        data_of(await agent.client.set_model(provider, model_id))
        session.picked = provider, model_id
        session.conversation.model = agent.model
        session.conversation.catch_up()
        session.conversation.changed()


async def _name(session: LiveSession, name: str) -> None:
    async with session.writing() as agent:
        session.begin(agent)
        _check(await agent.client.set_session_name(name))
    session.conversation.title = name
    await session.follow()
    session.around.on_row_change()


async def _find_model(session: LiveSession, typed: str) -> bool:
    """False unless the words name one model."""
    async with session.writing() as agent:
        names = [(m, [name.casefold() for name in (f"{m.provider}/{m.id}", m.id, m.name)]) for m in agent.models]
    found = [m for m, known in names if typed in known] or [m for m, known in names if typed in "\n".join(known)]
    if len(found) == 1:
        await choose_model(session, found[0].provider, found[0].id)
    return len(found) == 1


async def _choose_thinking(session: LiveSession, typed: str) -> bool:
    async with session.writing() as agent:
        if typed not in data_of(await agent.client.get_available_thinking_levels()).levels:
            return False
    await controls.choose_thinking(session, cast(models.ThinkingLevel, typed))
    return True


def _check(response: models.Response[None]) -> None:
    if not response.success:
        raise ProblemError("refused", detail=response.error or "")
