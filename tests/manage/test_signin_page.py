import json
import os
import shlex
import shutil

import pytest
from playwright.async_api import expect

from pidesk.runtime import TESTED_PI, ensure_node, ensure_pi
from tests.support.oauth import OAuthProvider

pytestmark = pytest.mark.slow

# It waits to be told how the network is, and then fails or links to a pi that is already on this machine.
NPM = """
const fs = require("node:fs");
const timer = setInterval(() => {
  const network = fs.readFileSync(process.env.NETWORK, "utf8");
  if (!network) return;
  clearInterval(timer);
  if (network === "up") return fs.symlinkSync(process.env.MODULES, "node_modules");
  console.error("npm error the registry cannot be reached");
  process.exit(1);
}, 20);
"""


@pytest.fixture
def provider(pi_env, agent_dir):
    """pi's only model, the scripted one, now needs a sign-in at a local provider."""
    with OAuthProvider() as provider:
        [scripted] = json.loads((agent_dir / "models.json").read_bytes())["providers"].values()
        model = scripted["models"][0] | {"baseUrl": scripted["baseUrl"], "api": scripted["api"]}
        acme = {"name": "Acme", "oauth": "radius", "baseUrl": provider.url, "models": [model]}
        (agent_dir / "models.json").write_text(json.dumps({"providers": {"acme": acme}}))
        yield provider


async def test_a_newcomer_signs_in_by_redirect_by_pasting_and_by_device_code(provider, open_tab, server, agent_dir):
    tab = await open_tab(server)
    page, sheet, answers = tab.page, tab.page.get_by_role("dialog"), []
    row = sheet.get_by_role("listitem", name="Acme", exact=True)
    link, paste = sheet.get_by_role("link"), sheet.get_by_role("textbox", name="paste the final address")

    async def overhear(route):
        answer = await route.fetch()
        answers.append(await answer.text())
        await route.fulfill(response=answer)

    async def begin(way):
        await row.get_by_role("button", name="Sign in", exact=True).click()
        await sheet.get_by_role("button", name=way).click()

    async def is_signed_in():
        await expect(sheet).to_contain_text("Acme is ready. Models: 1.")
        assert json.loads((agent_dir / "auth.json").read_bytes())["acme"]["access"] == provider.tokens[-1]

    await page.route("**/api/manage/jobs/*", overhear)
    await expect(tab.button("Add an endpoint")).to_be_visible()
    await tab.button("Sign in").click()

    # A browser on another machine cannot reach pi's port, so its last address is pasted: first a wrong one.
    await begin("with browser")
    await paste.fill(provider.consent(await link.get_attribute("href")).replace("code=", "code=wrong-"))
    await paste.press("Enter")
    await expect(sheet.get_by_role("alert")).to_contain_text("invalid_grant: [hidden] is unknown")
    await sheet.get_by_role("button", name="Try again").click()
    await sheet.get_by_role("button", name="with browser").click()
    await paste.fill(provider.consent(await link.get_attribute("href")))
    await paste.press("Enter")
    await is_signed_in()
    await tab.button("Start chatting").click()
    await expect(tab.button("Add an endpoint")).to_be_hidden()
    await tab.send("Hello")
    await tab.settles_on("You said: Hello")

    await tab.send("/logout")
    await row.get_by_role("button", name="Sign out").click()
    await row.get_by_role("group").get_by_role("button", name="Sign out").click()
    await expect(sheet).to_contain_text("Signed out of Acme.")
    assert json.loads((agent_dir / "auth.json").read_bytes()) == {}
    await page.keyboard.press("Escape")
    await expect(sheet).to_be_hidden()

    await tab.send("/login acme")
    await expect(sheet.get_by_role("listitem")).to_have_count(1)
    await begin("with browser")
    await expect(paste).to_be_visible()
    await link.click()
    await is_signed_in()

    await tab.button("All providers").click()
    await begin("with device code")
    await expect(sheet.get_by_text("WXYZ-1234", exact=True)).to_be_visible()
    await link.click()
    await is_signed_in()

    await page.unroute_all(behavior="ignoreErrors")
    everything = "".join(answers) + server.output + await page.content()
    assert len(provider.tokens) == 6 and "WXYZ-1234" in everything
    assert not [secret for secret in [*provider.tokens, *provider.codes, "device-secret"] if secret in everything]


@pytest.mark.skipif(os.name == "nt", reason="npm's stand-in is a shell script")
async def test_with_no_pi_the_page_shows_its_installation_and_can_try_again(
    open_tab, start_server, tmp_path, agent_dir
):
    (agent_dir / "models.json").unlink()
    node, modules = ensure_node().path, ensure_pi().package.parents[1]
    programs, network = tmp_path / "bin", tmp_path / "network"
    (programs / "node_modules/npm/bin").mkdir(parents=True)
    (programs / "node_modules/npm/bin/npm-cli.js").write_text(NPM)
    script = f'#!/bin/sh\n[ "$1" = -p ] && echo "v24.0.0 $0" || exec {shlex.quote(str(node))} "$@"\n'
    (programs / "node").write_text(script)
    (programs / "node").chmod(0o755)
    network.touch()
    machine = {"PATH": programs, "PI_BIN": "", "PIDESK_DATA_DIR": tmp_path / "data", "BROWSER": shutil.which("true")}
    tab = await open_tab(start_server(env=machine | {"NETWORK": network, "MODULES": modules}))
    progress = tab.page.get_by_text(f"Installing pi {TESTED_PI} from npm")

    await expect(progress).to_be_visible()
    await tab.box.fill("Typed meanwhile")
    network.write_text("down")
    await expect(tab.alert).to_contain_text("the registry cannot be reached")
    network.write_text("")
    await tab.button("Try again").click()
    await expect(tab.page.get_by_text("Getting pi ready")).to_be_visible()
    network.write_text("up")
    await expect(tab.button("Sign in")).to_be_visible()
    await expect(tab.box).to_have_value("Typed meanwhile")
