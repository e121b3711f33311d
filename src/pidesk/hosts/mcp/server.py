"""MCP's requests, answered from the engine."""

import asyncio
from collections.abc import Callable
from importlib.metadata import version
from typing import Any, Self

import mcp_types as types
from mcp.server.context import CallNext, HandlerResult
from mcp.server.lowlevel import NotificationOptions, Server
from mcp.server.models import InitializationOptions
from mcp.shared.exceptions import MCPError

from pidesk.errors import BaseError
from pidesk.hosts.engine import Engine
from pidesk.hosts.host import Command, Content, Outcome, Tool
from pidesk.hosts.mcp import library, wire
from pidesk.hosts.mcp.calls import Calls, Request
from pidesk.hosts.mcp.changes import Changes
from pidesk.models import TextContent

_LONGEST_NAME = 60


class PiServer(Server[Any]):
    def __init__(self, engine: Engine) -> None:
        self.calls, self._changes = Calls(), Changes()
        self._engine = engine
        self._offer: tuple[list[Tool], list[Command]] | None = None
        self._offers = 0
        super().__init__(
            "pidesk",
            version=version("pidesk"),
            title="pi's packages",
            get_tool_input_schema=lambda _: None,  # Or each call over HTTP would list the tools first.
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
            on_list_prompts=self._list_prompts,
            on_get_prompt=self._get_prompt,
            on_list_resources=self._list_resources,
            on_list_resource_templates=self._list_templates,
            on_read_resource=self._read_resource,
            on_subscriptions_listen=self._changes.listen,
        )
        self.middleware = [self._meet]  # In place of tracing, which nothing here collects.
        self.add_notification_handler("notifications/initialized", types.NotificationParams, self._greet)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._changes.close()
        await self.calls.close()

    def create_initialization_options(self, *_: Any, **__: Any) -> InitializationOptions:
        """The HTTP transport calls this with no arguments, and would announce no list changes."""
        return super().create_initialization_options(NotificationOptions(True, True, True))

    def offer_changed(self) -> None:
        self._offer = None
        self._offers += 1
        self._changes.announce()

    async def _meet(self, ctx: Request, call_next: CallNext) -> HandlerResult:
        if ctx.method not in ("initialize", "notifications/initialized", "ping"):
            self._know(ctx)
        return await call_next(ctx)

    async def _greet(self, request: Request, _: object) -> None:
        self._changes.join(request.session)
        if request.request is None:  # Over HTTP, a client need not be listening.
            self.calls.standing = request.session
        self._know(request)

    def _know(self, request: Request) -> None:
        if (client := request.session.client_params) and (name := client.client_info.title or client.client_info.name):
            self._engine.workbench.host_name = wire.sendable(name[:_LONGEST_NAME])
        self.calls.met.set()

    async def _offered(self, *, fresh: bool = True) -> tuple[list[Tool], list[Command]]:
        if self._offer and not fresh:
            return self._offer
        engine, before = self._engine, self._offers
        try:
            offer = await engine.tools(), await engine.commands()
        except BaseError as error:
            raise MCPError(types.INTERNAL_ERROR, str(error)) from error
        if self._offers == before:
            self._offer = offer
        return offer

    async def _list_tools(self, *_: object) -> types.ListToolsResult:
        tools, commands = await self._offered()
        forms = library.tool_forms(commands, {tool.name for tool in tools})
        return types.ListToolsResult(tools=[wire.tool_of(tool) for tool in (*tools, *forms.values())])

    async def _call_tool(
        self, request: Request, params: types.CallToolRequestParams
    ) -> types.CallToolResult | types.InputRequiredResult:
        name, arguments = params.name, params.arguments or {}
        tools, commands = await self._offered(fresh=False)
        tool = next((each for each in tools if each.name == name), None)
        forms = {} if tool else library.tool_forms(commands, {each.name for each in tools})
        form = next((usual for usual, each in forms.items() if each.name == name), None)

        async def work(on_progress: Callable[[Content], None]) -> Outcome:
            if form == library.COMMAND_TOOL:
                return await self._run_command(_text(arguments, "name"), _text(arguments, "arguments", ""))
            if form == library.RESOURCE_TOOL:
                found = await asyncio.to_thread(library.read, commands, _text(arguments, "uri"))
                if not isinstance(found, types.TextResourceContents):
                    raise BaseError(f"{found.uri} is not text. Read it as a resource.")
                return Outcome([TextContent(text=found.text)])
            return await self._engine.call(name, arguments, on_progress)

        outcome = await self.calls.run(request, params, name, work)
        return wire.result_of(outcome, tool) if isinstance(outcome, Outcome) else outcome

    async def _run_command(self, name: str, arguments: str) -> Outcome:
        outcome = await self._engine.run_command(name, arguments)
        if not (outcome.content or outcome.messages or outcome.remarks):
            outcome.remarks.append(f"/{name} ran, and said nothing.")
        return outcome

    async def _list_prompts(self, *_: object) -> types.ListPromptsResult:
        return types.ListPromptsResult(prompts=[library.prompt_of(each) for each in (await self._offered())[1]])

    async def _get_prompt(
        self, request: Request, params: types.GetPromptRequestParams
    ) -> types.GetPromptResult | types.InputRequiredResult:
        arguments = (params.arguments or {}).get("arguments", "")
        outcome = await self.calls.run(
            request, params, params.name, lambda _: self._run_command(params.name, arguments)
        )
        if not isinstance(outcome, Outcome):
            return outcome
        blocks = wire.blocks_of(outcome)
        if outcome.is_error:
            said = "\n".join(block.text for block in blocks if isinstance(block, types.TextContent))
            raise MCPError(types.INVALID_PARAMS, said)
        return types.GetPromptResult(messages=[types.PromptMessage(role="user", content=block) for block in blocks])

    async def _list_resources(self, *_: object) -> types.ListResourcesResult:
        return types.ListResourcesResult(resources=library.resources_of((await self._offered())[1]))

    async def _list_templates(self, *_: object) -> types.ListResourceTemplatesResult:
        return types.ListResourceTemplatesResult(resource_templates=[library.SKILL_FILES])

    async def _read_resource(self, _: Request, params: types.ReadResourceRequestParams) -> types.ReadResourceResult:
        commands = (await self._offered())[1]
        try:
            return types.ReadResourceResult(contents=[await asyncio.to_thread(library.read, commands, params.uri)])
        except BaseError as error:
            raise MCPError(types.INVALID_PARAMS, str(error)) from error


def _text(arguments: dict[str, Any], name: str, default: str | None = None) -> str:
    value = default if arguments.get(name) is None else arguments[name]
    if not isinstance(value, str):
        raise BaseError(f"The argument `{name}` must be a string.")
    return value
