import json
import socket
from contextlib import closing

import httpx
import pytest
from playwright.async_api import expect

from pidesk.errors import FeatureError
from pidesk.manage.endpoints import addresses, cycle, entries, listing
from pidesk.manage.endpoints.service import ModelsFile
from pidesk.manage.endpoints.views import EndpointAccess, EndpointDraft
from pidesk.testing import Fail
from tests.support.stand_in import Reply, StandIn

OPENAI, ANTHROPIC = "openai-completions", "anthropic-messages"
KEY = "!sk-$HOME-secret"
BY_HAND = """\ufeff// my servers
{
  "providers": {
    "box": {
      "baseUrl": "http://me:hunter2@127.0.0.1:1/v1", // the one in the attic
      "api": "openai-completions",
      "apiKey": "sk-by-hand",
      "headers": { "x-team": "team-secret" },
      "models": [
        // the good one
        { "id": "a", "contextWindow": 32000, "cost": { "input": 1, "output": 1, "cacheRead": 0, "cacheWrite": 0 } },
        { "type": "classifier", "id": "b", "api": "pi-decision", "contextWindow": 512 },
      ],
    },
  },
}
"""


def listed(*ids, **more):
    return {"data": [{"id": id} for id in ids], **more}


def serve(stand_in, model, key):
    """A gateway in front of the scripted model, which wants `key` and quotes a wrong one."""

    def answer(asked):
        if (given := asked.headers["authorization"]) != f"Bearer {key}":
            return Reply({"error": {"message": f"Incorrect key: {given}"}}, 401)
        if asked.method == "GET":
            return {"data": [{"id": "small", "meta": {"n_ctx": 4096}}, {"id": "<b>big</b>", "max_model_len": 64000}]}
        reply = httpx.post(f"{model.url}/chat/completions", content=asked.body, trust_env=False)
        return Reply(reply.content, reply.status_code, {"Content-Type": reply.headers["content-type"]})

    stand_in.routes = {"/v1/models": answer, "/v1/chat/completions": answer}


def draft_of(endpoint, **changes):
    return EndpointDraft(**endpoint.model_dump(exclude={"key"}) | changes)


def test_a_pasted_address_becomes_the_one_that_pi_needs():
    assert addresses.base_address("http://h:1/v1/chat/completions/", OPENAI) == "http://h:1/v1"
    assert addresses.base_address("https://h/x/v1/messages", ANTHROPIC) == "https://h/x"
    assert addresses.base_address("http://[::1]:2/", OPENAI) == "http://[::1]:2"


@pytest.mark.parametrize(
    ("change", "code"),
    [
        *[({"address": a}, "bad_endpoint_address") for a in ["h:1", "http://u:p@h", "http://h?k=1", "http://h:99999"]],
        ({"name": "a/b"}, "bad_endpoint_name"),
        ({"name": "Box"}, "exists"),
        ({"key": "two\nlines"}, "bad_endpoint_key"),
        ({"models": []}, "no_endpoint_models"),
        ({"name": "box", "revision": "old"}, "changed_meanwhile"),
    ],
)
def test_a_bad_draft_is_refused(change, code):
    draft = {"name": "new", "address": "http://h", "api": OPENAI, "models": [{"id": "m"}]} | change
    with pytest.raises(FeatureError, match=code):
        entries.save({"providers": {"box": {}}}, EndpointDraft(**draft))


async def test_an_edit_keeps_comments_secrets_and_unknown_fields_and_shows_no_secret(home, agent_dir):
    (path := agent_dir / "models.json").write_text(BY_HAND, "utf-8")
    file = home.part(ModelsFile)
    [box] = (await file.endpoints()).endpoints
    assert (box.address, box.key, [model.id for model in box.models]) == ("http://127.0.0.1:1/v1", "saved", ["a"])
    assert not any(secret in box.model_dump_json() for secret in ["hunter2", "sk-by-hand", "team-secret"])

    moved = draft_of(box, address="http://127.0.0.1:2/v1")
    for attempt in (file.save, file.offer):
        with pytest.raises(FeatureError, match="endpoint_moved"):
            await attempt(moved)
    await file.save(draft_of(box, models=[{"id": "a", "context_window": 64000}]))
    assert path.read_text("utf-8") == BY_HAND.replace("32000", "64000")
    assert len(home.sessions.changes) == 1
    with pytest.raises(FeatureError, match="changed_meanwhile"):
        await file.remove("box", box.revision)

    [box] = (await file.endpoints()).endpoints
    (agent_dir / "auth.json").write_text('{"box": {"type": "api_key", "key": "stored"}}')
    with pytest.raises(FeatureError, match="endpoint_signed_in"):
        await file.save(draft_of(box, key="ignored by pi"))
    path.write_text(broken := BY_HAND.replace('"sk-by-hand"', "sk-by-hand"), "utf-8")
    with pytest.raises(FeatureError, match="Line 7") as refusal:
        await file.remove("box", box.revision)
    assert "sk-by" not in str(refusal.value) and path.read_text("utf-8") == broken


async def test_listing_follows_pages_and_names_each_failure(home, stand_in, monkeypatch):
    async def ids(api=OPENAI, address=stand_in.url, key="$TEAM_KEY"):
        offer = await home.part(ModelsFile).offer(EndpointAccess(address=address, api=api, key=key))
        return offer.address.removeprefix(stand_in.url), [model.id for model in offer.models]

    with pytest.raises(FeatureError, match="no_endpoint_variable"):
        await ids()
    home.env["TEAM_KEY"] = "from-env"
    pages = {None: listed("a", "b", has_more=True), "b": listed("c", has_more=False)}
    stand_in.routes = {"/v1/models": lambda asked: pages[asked.query.get("after_id")]}
    assert await ids(ANTHROPIC, f"{stand_in.url}/v1") == ("", ["a", "b", "c"])
    assert stand_in.asked[-1].headers["x-api-key"] == "from-env"
    assert await ids() == ("/v1", ["a", "b"])  # It repeats its first page for ever.
    stand_in.routes = {"/models": {"data": None}}
    assert await ids() == ("", [])

    for reply, code in [
        (Reply(status=404), "no_model_list"),
        (Reply(status=401), "endpoint_refused"),
        (Reply(status=429, headers={"Retry-After": 7}), "slow_down', '7"),
        (Reply(status=503), "unreachable"),
        ("<html>", "odd_answer"),
        ({"data": [{"id": 1}]}, "odd_answer"),
    ]:
        stand_in.routes = {"*": reply}
        with pytest.raises(FeatureError, match=code):
            await ids()
    monkeypatch.setattr(listing, "SECONDS", 0.05)
    stand_in.routes = {"*": lambda _: stand_in.ending.wait()}
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for address in (stand_in.url, f"http://127.0.0.1:{deaf.getsockname()[1]}"):
            with pytest.raises(FeatureError, match="no_answer"):
                await ids(address=address)


async def test_pi_uses_what_was_saved_and_its_errors_hold_no_key(home, agent_dir, stand_in, model):
    serve(stand_in, model, KEY)
    file, path = home.part(ModelsFile), agent_dir / "models.json"
    new = {"address": f"{stand_in.url}/v1", "api": OPENAI, "models": [{"id": "small"}]}
    with pytest.raises(FeatureError, match="built_in_provider"):
        await file.save(EndpointDraft(name="OpenAI", **new))
    await file.save(EndpointDraft(name="gate", key=KEY, **new))
    assert path.stat().st_mode & 0o777 == 0o600
    assert len((await file.offer(EndpointAccess(name="gate", **new))).models) == 2
    model.reply("Hello.")
    assert (await file.trial("gate", "small")).answer == "Hello."
    assert json.loads(stand_in.asked[-1].body)["tools"]
    serve(stand_in, model, "another")
    with pytest.raises(FeatureError, match=r"model_failed.*Incorrect key") as refusal:
        await file.trial("gate", "small")
    assert "secret" not in str(refusal.value)

    events = [
        {"type": "message_start", "message": {"id": "m", "usage": {"input_tokens": 1, "output_tokens": 1}}},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
        {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Hi."}},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 1}},
        {"type": "message_stop"},
    ]
    stream = "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)
    stand_in.routes["/v1/messages"] = Reply(stream, headers={"Content-Type": "text/event-stream"})
    await file.save(EndpointDraft(name="other", **new | {"api": ANTHROPIC}))
    assert (await file.trial("other", "small")).answer == "Hi."

    before = json.loads((agent_dir / "settings.json").read_bytes())
    chosen = await cycle.choose(home, ["other/*", "gate/small:high", "nowhere/*"], seen=[])
    assert [entry.matches for entry in chosen.entries] == [["other/small"], ["gate/small"], []]
    assert await cycle.look(home, ask_pi=False) == chosen
    with pytest.raises(FeatureError, match="changed_meanwhile"):
        await cycle.choose(home, ["gate/small"], seen=[])
    await cycle.choose(home, [], seen=[entry.pattern for entry in chosen.entries])
    assert json.loads((agent_dir / "settings.json").read_bytes()) == before

    assert await file.complaint() == ""
    path.write_text(path.read_text().replace(json.dumps("$!sk-$$HOME-secret"), '"!exit 1 # secret"'))
    with pytest.raises(FeatureError, match="pi_failed") as refusal:
        await file.trial("gate", "small")
    assert "secret" not in str(refusal.value)
    path.write_text('{"providers": {"x": {"models": [{"id": 1}]}}}')
    assert "providers.x.models.0.id" in await file.complaint()


@pytest.mark.slow
async def test_an_empty_agent_folder_gets_to_an_answer_through_an_added_endpoint(
    start_server, open_tab, stand_in, model, tmp_path
):
    serve(stand_in, model, KEY)
    (empty := tmp_path / "empty").mkdir()
    tab = await open_tab(server := start_server(env={"PI_CODING_AGENT_DIR": empty}))
    page = tab.page.get_by_role("region", name="Models", exact=True)

    def button(name):
        return page.get_by_role("button", name=name, exact=True)

    def field(name):
        return page.get_by_label(name, exact=True)

    await tab.page.get_by_role("button", name="Add an endpoint").click()
    await field("Name").fill("gate")
    await field("Address").fill(stand_in.url)
    assert not stand_in.asked
    await button("List models").click()
    await expect(page.get_by_role("alert")).to_contain_text("Check the API key")
    await field("API key").fill(KEY)
    await button("List models").click()
    await page.get_by_role("checkbox", name="<b>big</b>").check()
    await expect(field("Context")).to_have_value("64000")
    await page.get_by_role("checkbox", name="small").check()
    await expect(page).to_contain_text("Answers may be cut short")
    await page.get_by_role("textbox", name="type a model id").fill("typed")
    await button("Add id").click()
    await button("Save").click()

    model.reply(Fail(400, "small does not support tools"))
    await button("Test small").click()
    await expect(page.get_by_role("alert")).to_contain_text("does not support tools")
    model.reply("Hello there.")
    await button("Test <b>big</b>").click()
    await expect(page).to_contain_text("Hello there.")
    await tab.page.keyboard.press("Escape")
    await expect(page).to_be_hidden()
    await tab.send("first words")
    await tab.settles_on("You said: first words")
    assert model.requests[-1].model == "<b>big</b>"

    await tab.manage("Models")
    await button("Edit gate").click()
    await expect(field("API key")).to_have_value("")
    await page.get_by_role("checkbox", name="small").uncheck()
    await page.get_by_role("textbox", name="type a model id").fill("skipped")
    await button("Add id").click()
    await button("Save").click()
    await button("Use typed in this chat").click()
    await expect(page).to_be_hidden()
    await tab.send("more words")
    await tab.settles_on("You said: more words")
    assert model.requests[-1].model == "typed"

    await tab.send("/scoped-models ")
    await page.get_by_role("checkbox", name="gate/<b>big</b>").check()
    await page.get_by_role("checkbox", name="gate/typed").check()
    await button("Move gate/typed up").click()
    chosen = page.get_by_role("list", name="In the cycle")
    await expect(chosen.get_by_role("listitem")).to_have_text(["gate/typed", "gate/<b>big</b>"])
    await expect(chosen).to_have_attribute("aria-busy", "false")
    assert json.loads((empty / "settings.json").read_bytes())["enabledModels"] == ["gate/typed", "gate/<b>big</b>"]
    session = httpx.URL(tab.page.url).path.rpartition("/")[2]
    server.http.post(f"/api/sessions/{session}/model/next").raise_for_status()
    await expect(tab.page.locator("button:not(dialog *)", has_text="<b>big</b>")).to_be_visible()

    await button("Endpoints").click()
    await button("Remove gate").click()
    await button("Remove").click()
    await expect(page).to_contain_text("No endpoints yet.")
    assert json.loads((empty / "models.json").read_bytes()) == {"providers": {}}


async def test_a_key_follows_a_redirect_only_on_its_own_server(home, stand_in):
    with closing(StandIn()) as other:
        stand_in.routes["/v1/models"] = Reply(status=307, headers={"Location": "/near"})
        stand_in.routes["/near"] = Reply(status=307, headers={"Location": f"{other.url}/far"})
        other.routes["/far"] = listed("a")
        await listing.offer_at(home.fetcher, stand_in.url, ANTHROPIC, "hunter2", {"X-Team": "hunter3"})
    assert [asked.headers["x-api-key"] for asked in stand_in.asked] == ["hunter2", "hunter2"]
    assert "hunter" not in str(other.asked[0].headers)


@pytest.mark.parametrize(("more", "signed_in"), [({"headers": {"x-team": "hunter2"}}, False), ({}, True)])
def test_an_endpoint_does_not_take_its_headers_or_sign_in_to_another_server(more, signed_in):
    entry = {"baseUrl": "http://127.0.0.1:1/v1", "api": OPENAI, "models": [{"id": "a"}]} | more
    data, box = {"providers": {"box": entry}}, entries.view_of("box", entry)
    with pytest.raises(FeatureError, match="endpoint_bound"):
        entries.save(data, draft_of(box, address="http://127.0.0.1:2/v1"), signed_in=signed_in)
    entries.save(data, draft_of(box, address="http://127.0.0.1:1/v2"), signed_in=signed_in)
    assert entry["baseUrl"] == "http://127.0.0.1:1/v2"
