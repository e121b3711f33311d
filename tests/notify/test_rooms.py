import json

from pidesk.notify import webhook
from pidesk.notify.records import Webhook
from pidesk.notify.wording import Happening, notice_of


def test_a_notice_leads_to_the_latest_room_unless_a_session_is_more_urgent():
    def link(*happenings, details=True):
        notice = notice_of(happenings, "en", details=details)
        post = webhook.post(
            Webhook(url="http://127.0.0.1/hook", format="json"), notice, "http://127.0.0.1/", details=details
        )
        return json.loads(post.body)["url"]

    latest, earlier = Happening("message", room="a&b"), Happening("message", room="c")
    assert link(latest, earlier) == "http://127.0.0.1/colleagues?at=a%26b"
    assert link(latest, details=False) == "http://127.0.0.1/colleagues"
    assert link(latest, Happening("failed", "one")) == "http://127.0.0.1/s/one"
