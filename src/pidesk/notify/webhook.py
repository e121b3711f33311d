"""A notice as ntfy takes it, or as JSON."""

import json
from urllib.parse import quote, urlencode, urlsplit

from pidesk.notify.posting import Post
from pidesk.notify.records import Webhook
from pidesk.notify.wording import Notice


def _address(notice: Notice, *, details: bool) -> str:
    if notice.room:  # Its id is a friend's fingerprint, which tells who wrote.
        return f"/colleagues?at={quote(notice.room, safe='')}" if details else "/colleagues"
    return f"/s/{quote(notice.session, safe='')}" if notice.session else "/"


def post(to: Webhook, notice: Notice, page: str, *, details: bool = False) -> Post:
    link = page.rstrip("/") + _address(notice, details=details)
    if to.format == "json":
        fields = {"event": notice.event, "title": notice.title, "message": notice.body, "session": notice.session}
        return Post(to.url, json.dumps(fields | {"url": link}).encode(), {"Content-Type": "application/json"})
    # In the query, since a header cannot hold every language.
    more = urlencode({"title": notice.title, "click": link, "priority": 4 if notice.event == "needs_you" else 3})
    parts = urlsplit(to.url)
    url = parts._replace(query=f"{parts.query}&{more}".lstrip("&")).geturl()
    return Post(url, notice.body.encode(), {"Content-Type": "text/plain; charset=utf-8"})
