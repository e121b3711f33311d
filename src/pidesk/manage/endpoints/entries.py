"""The providers of `models.json`, read as views and changed by drafts. What the form does not know stays as it is."""

import hashlib
import re
from typing import Any

from pidesk.errors import FeatureError
from pidesk.manage.documents import Json
from pidesk.manage.endpoints import addresses, keys
from pidesk.manage.endpoints.views import Endpoint, EndpointAccess, EndpointDraft, EndpointModel


def providers_in(data: Json) -> dict[str, Json]:
    providers = data.get("providers", {})
    if not isinstance(providers, dict) or not all(isinstance(entry, dict) for entry in providers.values()):
        raise FeatureError("bad_file", "models.json", '"providers" must be an object of objects.')
    return providers


def text_of(entry: Json, field: str) -> str:
    value = entry.get(field)
    return value if isinstance(value, str) else ""


def tokens(value: object) -> int | None:
    return int(value) if isinstance(value, int | float) and 1 <= value <= 1e9 else None


def view_of(name: str, entry: Json, *, signed_in: bool = False) -> Endpoint:
    key = text_of(entry, "apiKey")
    view = Endpoint(
        name=name,
        address=addresses.shown(text_of(entry, "baseUrl")),
        api=text_of(entry, "api"),
        key="signed_in" if signed_in else keys.source_of(key),
        variable=keys.variable_in(key),
        models=list({model["id"]: _model_view(model) for model in _models_of(entry) if _is_chat(model)}.values()),
        revision="",
    )
    view.revision = hashlib.sha256(view.model_dump_json(exclude={"key"}).encode()).hexdigest()[:16]
    return view


def address_for(access: EndpointAccess, entry: Json) -> str:
    """The saved address stays whole while the form leaves it alone. A saved key never follows it to another server."""
    saved = text_of(entry, "baseUrl")
    if access.address == addresses.shown(saved) and access.api == text_of(entry, "api"):
        return saved
    address = addresses.base_address(access.address, access.api)
    has_key = keys.source_of(text_of(entry, "apiKey")) != "none"
    if access.key is None and has_key and not addresses.same_server(address, saved):
        raise FeatureError("endpoint_moved")
    return address


def save(data: Json, draft: EndpointDraft, *, signed_in: bool = False) -> None:
    providers = providers_in(data)
    if draft.revision is not None:
        entry = _as_seen(providers, draft.name, draft.revision)
    elif not re.fullmatch(r"[A-Za-z0-9][\w.-]{0,63}", draft.name, re.ASCII):
        raise FeatureError("bad_endpoint_name")
    elif draft.name.lower() in map(str.lower, providers):  # pi's model patterns ignore case.
        raise FeatureError("exists", draft.name)
    elif not draft.api:
        raise FeatureError("bad_request", detail="api: required")
    else:
        entry = {}
    if not draft.models and (draft.revision is None or view_of(draft.name, entry).models):
        raise FeatureError("no_endpoint_models")
    address = address_for(draft, entry)
    # The form cannot enter these anew, and pi would send them to the new server.
    bound = signed_in or any(isinstance(one, dict) and one.get("headers") for one in [entry, *_models_of(entry)])
    if bound and not addresses.same_server(address, text_of(entry, "baseUrl")):
        raise FeatureError("endpoint_bound", draft.name)
    entry["baseUrl"] = address
    if draft.api:
        entry["api"] = draft.api
    if draft.key is not None or draft.revision is None:
        entry["apiKey"] = keys.written(keys.checked(draft.key.get_secret_value() if draft.key else ""))
    if draft.models:
        entry["models"] = _merged(_models_of(entry), draft.models)
    data["providers"] = providers | {draft.name: entry}


def remove(data: Json, name: str, revision: str) -> None:
    _as_seen(providers_in(data), name, revision)
    del data["providers"][name]


def _as_seen(providers: dict[str, Json], name: str, revision: str) -> Json:
    if name not in providers or view_of(name, providers[name]).revision != revision:
        raise FeatureError("changed_meanwhile", name)
    return providers[name]


def _models_of(entry: Json) -> list[Any]:
    models = entry.get("models")
    return models if isinstance(models, list) else []


def _is_chat(model: object) -> bool:
    return isinstance(model, dict) and model.get("type", "chat") == "chat" and bool(text_of(model, "id").strip())


def _model_view(model: Json) -> EndpointModel:
    return EndpointModel.model_construct(
        id=model["id"],
        context_window=tokens(model.get("contextWindow")),
        max_tokens=tokens(model.get("maxTokens")),
        reasoning=model.get("reasoning") is True,
        images=isinstance(model.get("input"), list) and "image" in model["input"],
    )


def _fields(model: EndpointModel) -> Json:
    """None stands for pi's default."""
    return {
        "contextWindow": model.context_window,
        "maxTokens": model.max_tokens,
        "reasoning": model.reasoning or None,
        "input": ["text", "image"] if model.images else None,
    }


def _merged(saved: list[Any], models: list[EndpointModel]) -> list[Any]:
    wanted = {model.id: model for model in models}
    kept = [model for model in saved if not _is_chat(model) or model["id"] in wanted]
    known = {model["id"] for model in kept if _is_chat(model)}
    kept += [{"id": model_id} for model_id in wanted if model_id not in known]
    for model in filter(_is_chat, kept):
        before = _fields(_model_view(model))
        for field, value in _fields(wanted[model["id"]]).items():
            if value == before[field]:
                continue
            if value is None:
                del model[field]
            else:
                model[field] = value
    return kept
