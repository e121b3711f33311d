"""What a session's pi works with: its tools, its system prompt, and the settings that all of pi shares."""

from pydantic import BaseModel

from pidesk import models
from pidesk.client.names import extension_name
from pidesk.sessions.agent import Agent, data_of
from pidesk.sessions.live import LiveSession
from pidesk.sessions.views import ProblemError
from pidesk.transcript.items import View


class ToolChoice(View):
    name: str
    description: str
    active: bool


class Flag(View):
    name: str
    description: str
    extension: str
    default: bool | str
    """Its type is the flag's."""


class Setup(View):
    flags: list[Flag]
    thinking_levels: list[str]
    tools: list[ToolChoice]
    system_prompt: str
    auto_compaction: bool
    auto_retry: bool
    steering_mode: str
    follow_up_mode: str


class SetupChange(BaseModel):
    """All but `tools` are written to pi's global settings."""

    tools: dict[str, bool] | None = None
    auto_compaction: bool | None = None
    auto_retry: bool | None = None
    steering_mode: models.QueueMode | None = None
    follow_up_mode: models.QueueMode | None = None


async def look(session: LiveSession) -> Setup | None:
    """Starts pi. None if that would migrate or copy the file, which waits for a real message."""
    await session.warm()
    return await _setup_of(session.agent) if session.agent else None


async def change(session: LiveSession, wanted: SetupChange) -> Setup:
    async with session.writing() as agent:
        client = agent.client
        if tools := wanted.tools:
            if unknown := tools.keys() - {tool.name for tool in data_of(await client.get_all_tools()).tools}:
                raise ProblemError("refused", detail=f"pi has no tool named {min(unknown)}.")
            await agent.switch_tools(tools)
            await session.keeper.change(lambda kept: kept.tools.update(tools))
        answers = []
        if wanted.auto_compaction is not None:
            answers.append(await client.set_auto_compaction(wanted.auto_compaction))
        if wanted.auto_retry is not None:
            answers.append(await client.set_auto_retry(wanted.auto_retry))
        if wanted.steering_mode:
            answers.append(await client.set_steering_mode(wanted.steering_mode))
        if wanted.follow_up_mode:
            answers.append(await client.set_follow_up_mode(wanted.follow_up_mode))
        for answer in answers:
            if not answer.success:
                raise ProblemError("refused", detail=answer.error or "")
        return await _setup_of(agent)


async def _setup_of(agent: Agent) -> Setup:
    client = agent.client
    state = data_of(await client.get_state())
    active = data_of(await client.get_active_tools()).tools
    return Setup(
        flags=[
            Flag(
                name=flag["name"],
                description=flag.get("description") or "",
                extension=extension_name(flag["extensionPath"]),
                default=flag.get("default", False if flag.get("type") == "boolean" else ""),
            )
            for flag in (await client.ask_ui("editor_flags") if agent.is_ours else ())
        ],
        thinking_levels=data_of(await client.get_available_thinking_levels()).levels,
        tools=[
            ToolChoice(name=tool.name, description=tool.description.partition("\n")[0], active=tool.name in active)
            for tool in data_of(await client.get_all_tools()).tools
        ],
        system_prompt=data_of(await client.get_system_prompt()).text,
        auto_compaction=state.auto_compaction_enabled,
        auto_retry=data_of(await client.get_auto_retry()),
        steering_mode=state.steering_mode,
        follow_up_mode=state.follow_up_mode,
    )
