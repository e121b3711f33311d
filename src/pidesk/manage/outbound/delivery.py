"""Send a parcel: to Radius, pi's service for shared sessions and bug reports, or as a secret gist through `gh`."""

import re
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import httpx

from pidesk.errors import FeatureError
from pidesk.manage.fetching import CONNECT_SECONDS, body_of, refuse_failure
from pidesk.manage.home import Home, run
from pidesk.manage.outbound.parcels import Delivered, Parcel, type_of
from pidesk.models.crowding import parse_counted
from pidesk.runtime import programs

_WAIT = httpx.Timeout(120, connect=CONNECT_SECONDS)


async def deliver(home: Home, parcel: Parcel) -> Delivered:
    return await {"radius": _artifact, "gist": _gist, "bug": _bug_report}[parcel.way](home, parcel)


async def _artifact(home: Home, parcel: Parcel) -> Delivered:
    ((name, data),) = parcel.files.items()
    params = {"visibility": "organization", "title": "Pi session"}
    match await _post(home, parcel, "/v1/artifacts", {"Content-Type": type_of(name)}, params=params, content=data):
        case {"artifact": {"canonical_url": str(link)}} if link.startswith(("https://", "http://")):
            return Delivered(links=[link])
    raise FeatureError("not_delivered", parcel.address, "Its answer holds no link.")


async def _bug_report(home: Home, parcel: Parcel) -> Delivered:
    if home.env.get("PI_OFFLINE") and urlsplit(parcel.address).hostname not in ("127.0.0.1", "::1", "localhost"):
        raise FeatureError("not_delivered", parcel.address, "PI_OFFLINE is set.")
    files = {name: (name, data, type_of(name)) for name, data in parcel.files.items()}
    match answer := await _post(home, parcel, "/v1/bug-reports", {}, files=files):
        case {"ok": True, "bug_report": {"id": str(report)}}:
            return Delivered(report=report)
    raise FeatureError("not_delivered", parcel.address, _reason(answer) or "Its answer holds no report id.")


async def _post(home: Home, parcel: Parcel, path: str, headers: dict[str, str], **body: Any) -> object:
    if parcel.signed_in:
        headers["Authorization"] = _authorization(await home.steward.call("outbound.credential"))
    try:
        url, web = parcel.address + path, home.fetcher.client()
        async with web.stream("POST", url, headers=headers, timeout=_WAIT, follow_redirects=False, **body) as response:
            said = await body_of(response)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise FeatureError("unreachable", parcel.address, str(error) or type(error).__name__) from error
    answer = None
    with suppress(ValueError):
        answer = parse_counted(said)
    if response.status_code == httpx.codes.TOO_MANY_REQUESTS:
        refuse_failure(response)
    if not response.is_success:
        raise FeatureError("not_delivered", parcel.address, _reason(answer) or f"HTTP {response.status_code}")
    return answer


def _authorization(auth: object) -> str:
    match auth:
        case {"apiKey": str(key)} if key:
            return f"Bearer {key}"
        case {"headers": dict(headers)} if value := httpx.Headers(headers).get("Authorization"):
            return str(value)
    raise FeatureError("no_radius")


def _reason(answer: object) -> str:
    return str(answer.get("description") or answer.get("error") or "")[:2000] if isinstance(answer, dict) else ""


async def _gist(home: Home, parcel: Parcel) -> Delivered:
    if not (gh := next(programs.on_path("gh"), None)):
        raise FeatureError("no_gh")
    ((name, data),) = parcel.files.items()
    with tempfile.TemporaryDirectory(prefix="pidesk-share-") as folder:
        (file := Path(folder, name)).write_bytes(data)
        try:
            await run([str(gh), "auth", "status"], Path(folder), home.env)
        except FeatureError as error:
            raise FeatureError("no_gh", detail=error.detail) from error
        try:
            said = await run([str(gh), "gist", "create", "--public=false", str(file)], Path(folder), home.env)
        except FeatureError as error:
            raise FeatureError("not_delivered", parcel.address, error.detail) from error
    if not (found := re.search(r"^https?://\S+/(\w+)(?=\r?$)", said, re.M)):
        raise FeatureError("not_delivered", parcel.address, said.strip() or "gh printed no link.")
    viewer = home.env.get("PI_SHARE_VIEWER_URL") or "https://pi.dev/session/"
    return Delivered(links=[f"{viewer}#{found[1]}", found[0]])
