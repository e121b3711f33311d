"""Asks an endpoint which models it serves."""

from collections.abc import Mapping
from typing import Any

import httpx
from pydantic import BaseModel

from pidesk.errors import FeatureError
from pidesk.manage.endpoints import addresses, keys
from pidesk.manage.endpoints.entries import tokens
from pidesk.manage.endpoints.views import EndpointModel, EndpointOffer, Text
from pidesk.manage.fetching import Fetcher

SECONDS = 15
_MOST_PAGES = 20
# No standard names the context size. These are llama.cpp's, vLLM's, Anthropic's and gateways' words, best first.
_CONTEXT = ("n_ctx", "max_model_len", "max_input_tokens", "context_length", "context_window", "n_ctx_train")


class _Listed(BaseModel, extra="allow"):
    id: Text
    meta: Any = None

    def view(self) -> EndpointModel:
        facts = (self.model_extra or {}) | (self.meta if isinstance(self.meta, dict) else {})
        return EndpointModel(id=self.id, context_window=next(filter(None, map(tokens, map(facts.get, _CONTEXT))), None))


class _Page(BaseModel):
    data: list[_Listed] | None
    has_more: bool | None = None


async def offer_at(fetcher: Fetcher, address: str, api: str, key: str, extra: Mapping[str, str]) -> EndpointOffer:
    url = httpx.URL(address)
    if api == addresses.ANTHROPIC:
        bases, path, headers = [url], "/v1/models", {"x-api-key": key, "anthropic-version": "2023-06-01"}
    else:  # A bare host nearly always means its `/v1`.
        bases = [url.copy_with(path="/v1"), url] if url.path == "/" else [url]
        path, headers = "/models", {"authorization": f"Bearer {key}"}
    headers |= {name.lower(): keys.checked(value) for name, value in extra.items()}
    for base in bases:
        try:
            models = await _all_pages(fetcher, base.copy_with(path=base.path.rstrip("/") + path), api, headers)
        except FeatureError as error:
            if error.detail.startswith(("HTTP 401", "HTTP 403")):
                raise FeatureError("endpoint_refused", url.host) from None
            if error.code != "gone":
                raise FeatureError(error.code, error.subject, keys.without(headers.values(), error.detail)) from None
        else:
            return EndpointOffer(address=addresses.shown(str(base)), models=models)
    raise FeatureError("no_model_list", addresses.shown(address))


async def _all_pages(fetcher: Fetcher, url: httpx.URL, api: str, headers: dict[str, str]) -> list[EndpointModel]:
    found: dict[str, EndpointModel] = {}
    if api == addresses.ANTHROPIC:
        url = url.copy_set_param("limit", 1000)
    for _ in range(_MOST_PAGES):
        page = await fetcher.json(str(url), _Page, headers=headers, seconds=SECONDS)
        listed = page.data or []
        new = {model.id: model.view() for model in listed if model.id not in found}
        found |= new
        if not new or not page.has_more:
            return list(found.values())
        url = url.copy_set_param("after_id" if api == addresses.ANTHROPIC else "after", listed[-1].id)
    raise FeatureError("odd_answer", url.host, f"The list has more than {_MOST_PAGES} pages.")
