"""Listing, saving, removing and trying endpoints. pi exports no writer for `models.json`, so it is changed as text."""

import asyncio
import os
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pidesk.errors import FeatureError
from pidesk.manage import documents
from pidesk.manage.endpoints import addresses, entries, keys, listing
from pidesk.manage.endpoints.views import EndpointAccess, EndpointDraft, EndpointOffer, Endpoints, ModelTrial
from pidesk.manage.home import Home

TRIAL_SECONDS = 180
"""A local server may first have to load the model."""
# Every real request of pi's declares tools, which some servers refuse for some models. So does this one.
_TOOL = {"name": "wait", "description": "Not needed here.", "parameters": {"type": "object", "properties": {}}}


class ModelsFile:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._path = home.agent_dir / "models.json"

    async def endpoints(self) -> Endpoints:
        providers, signed_in = await self._providers(), await self._signed_in()
        views = [entries.view_of(name, entry, signed_in=name in signed_in) for name, entry in providers.items()]
        return Endpoints(path=str(self._path), endpoints=views)

    async def complaint(self) -> str:
        """What pi has against the file. A syntax error is ours to tell, since pi's words for it quote the file."""
        await self._providers()
        return str(await self._home.steward.call("models.complaint"))

    async def offer(self, access: EndpointAccess) -> EndpointOffer:
        entry = (await self._providers()).get(access.name, {})
        address, auth = entries.address_for(access, entry), {}
        if access.key is None and addresses.same_server(address, entries.text_of(entry, "baseUrl")):
            auth = await self._signing(entry, "models.auth", provider=access.name)
        key = keys.checked(access.key.get_secret_value() if access.key else auth.get("apiKey", ""))
        if access.key and (variable := keys.variable_in(key)):
            if not self._home.env.get(variable):
                raise FeatureError("no_endpoint_variable", variable)
            key = keys.checked(self._home.env[variable])
        return await listing.offer_at(self._home.fetcher, address, access.api, key, _headers(auth))

    async def save(self, draft: EndpointDraft) -> None:
        # Under a built-in's name, the entry would send that provider's requests and credentials to this address.
        if draft.revision is None and draft.name.lower() in await self._home.steward.call("models.builtIn"):
            raise FeatureError("built_in_provider", draft.name)
        signed_in = draft.name in await self._signed_in()
        # A sign-in that is left from an earlier provider of this name would go to the new endpoint.
        if signed_in and (draft.key is not None or draft.revision is None):
            raise FeatureError("endpoint_signed_in", draft.name)

        def edit(data: documents.Json) -> None:
            entries.save(data, draft, signed_in=signed_in)
            if draft.key and keys.source_of(data["providers"][draft.name]["apiKey"]) == "saved":
                with suppress(FileNotFoundError):
                    os.chmod(self._path, self._path.stat().st_mode & 0o700)

        await self._change(edit)

    async def remove(self, name: str, revision: str) -> None:
        await self._change(lambda data: entries.remove(data, name, revision))

    async def trial(self, name: str, model_id: str) -> ModelTrial:
        entry = (await self._providers()).get(name, {})
        prompt = {"role": "user", "content": "Say hello in a few words.", "timestamp": int(time.time() * 1000)}
        context = {"systemPrompt": "You are a helpful assistant.", "messages": [prompt], "tools": [_TOOL]}
        options = {"maxTokens": 64, "maxRetries": 0}
        try:
            async with asyncio.timeout(TRIAL_SECONDS):
                done = await self._signing(
                    entry, "models.complete", provider=name, id=model_id, context=context, options=options
                )
        except TimeoutError:
            raise FeatureError("no_answer", name) from None
        message, secrets = done["message"], [done["auth"].get("apiKey", ""), *_headers(done["auth"]).values()]
        if message["stopReason"] in ("error", "aborted"):
            raise FeatureError("model_failed", model_id, keys.without(secrets, message.get("errorMessage", ""))[:2000])
        answer = "".join(block["text"] for block in message["content"] if block["type"] == "text")
        return ModelTrial(answer=keys.without(secrets, answer).strip()[:300], seconds=done["milliseconds"] / 1000)

    async def _signing(self, entry: documents.Json, method: str, **values: Any) -> Any:
        """A call for which pi resolves the key. When a key's command fails, pi quotes the command."""
        try:
            return await self._home.steward.call(method, **values)
        except FeatureError as error:
            written = [entries.text_of(entry, "apiKey"), *_headers(entry).values()]
            commands = [value[1:] for value in written if value.startswith("!")]
            raise FeatureError(error.code, error.subject, keys.without(commands, error.detail)) from None

    async def _providers(self) -> dict[str, documents.Json]:
        return entries.providers_in((await asyncio.to_thread(documents.read, self._path, comments=True)).data)

    async def _signed_in(self) -> set[str]:
        """A credential in `auth.json` counts before `apiKey`."""
        with suppress(FeatureError):
            return set((await asyncio.to_thread(documents.read, self._home.agent_dir / "auth.json")).data)
        return set()

    async def _change(self, edit: Callable[[documents.Json], None]) -> None:
        await asyncio.to_thread(documents.change, self._path, edit, comments=True, private=True)
        await self._home.changed()


def _headers(holder: documents.Json) -> dict[str, str]:
    headers = holder.get("headers")
    return {k: v for k, v in headers.items() if isinstance(v, str)} if isinstance(headers, dict) else {}
