"""The MCP Registry's records (server.json), as far as they are needed."""

from typing import Annotated, Any

from pydantic import Field, model_validator

from pidesk.models.base import Record


class _Lenient(Record):
    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: Any) -> Any:
        return {key: value for key, value in data.items() if value is not None} if isinstance(data, dict) else data


class Input(_Lenient):
    """An argument, an environment variable, a header, or a `{variable}` in one of these."""

    type: str = ""
    name: str = ""
    value_hint: str = ""
    description: str = ""
    format: str = "string"
    is_required: bool = False
    is_secret: bool = False
    value: str = ""
    default: str = ""
    placeholder: str = ""
    choices: list[str] = Field(default_factory=list)
    variables: dict[str, "Input"] = Field(default_factory=dict)


class Transport(_Lenient):
    type: str = "stdio"
    url: str = ""
    headers: list[Input] = Field(default_factory=list)
    variables: dict[str, Input] = Field(default_factory=dict)


class Package(_Lenient):
    registry_type: str
    identifier: str
    version: str = ""
    transport: Transport = Field(default_factory=Transport)
    runtime_arguments: list[Input] = Field(default_factory=list)
    package_arguments: list[Input] = Field(default_factory=list)
    environment_variables: list[Input] = Field(default_factory=list)


class Repository(_Lenient):
    url: str = ""


class Listing(_Lenient):
    name: str
    title: str = ""
    description: str = ""
    version: str = ""
    website_url: str = ""
    repository: Repository = Field(default_factory=Repository)
    packages: list[Package] = Field(default_factory=list)
    remotes: list[Transport] = Field(default_factory=list)


class _Official(_Lenient):
    status: str = "active"


class _Meta(_Lenient):
    official: Annotated[_Official, Field(alias="io.modelcontextprotocol.registry/official", default_factory=_Official)]


class Listed(_Lenient):
    server: Listing
    meta: Annotated[_Meta | None, Field(alias="_meta")] = None

    @property
    def status(self) -> str:
        return self.meta.official.status if self.meta else "active"


class _Paging(_Lenient):
    next_cursor: str = ""


class ListPage(Record):
    servers: list[Any] | None
    """Each is read by itself, so that one odd record does not spoil the page."""
    metadata: _Paging = Field(default_factory=_Paging)
