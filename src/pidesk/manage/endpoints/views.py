"""Endpoints as the page sees and sends them. No view has a field that could hold a key."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, SecretStr, StringConstraints

from pidesk.transcript.items import View

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
Tokens = Annotated[int, Field(gt=0, le=1_000_000_000)]
KeySource = Literal["none", "saved", "variable", "command", "signed_in"]


class EndpointModel(BaseModel):
    id: Text
    context_window: Tokens | None = None
    max_tokens: Tokens | None = None
    reasoning: bool = False
    images: bool = False


class Endpoint(View):
    name: str
    address: str
    api: str
    key: KeySource
    variable: str
    models: list[EndpointModel]
    revision: str


class Endpoints(View):
    path: str
    endpoints: list[Endpoint]


class EndpointAccess(BaseModel):
    """`name` is that of the saved endpoint, if there is one. Its key stays while `key` is None; "" means no key."""

    name: str = ""
    address: Text
    api: str = Field(max_length=100)
    key: SecretStr | None = None


class EndpointDraft(EndpointAccess):
    """`revision` is the one that the form was filled from, and None for a new endpoint."""

    models: list[EndpointModel] = Field(max_length=5000)
    revision: str | None = None


class EndpointOffer(View):
    """`address` is where the models were found, which may be the typed one with `/v1`."""

    address: str
    models: list[EndpointModel]


class ModelTrial(View):
    answer: str
    seconds: float


class CycleEntry(View):
    """`matches` is None until pi has been asked."""

    pattern: str
    matches: list[str] | None


class ModelCycle(View):
    """Models are written `provider/id`."""

    entries: list[CycleEntry]
    available: list[str] | None
