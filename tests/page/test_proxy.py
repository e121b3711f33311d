"""The page behind real nginx, set up as the manual says."""

import re
import shutil
import socket
import subprocess
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.async_api import expect

from pidesk.access.certificates import make
from pidesk.testing import Hold
from tests.support.browser import TIMEOUT_MS
from tests.support.tab import Tab
from tests.support.waiting import until

MANUAL = Path(__file__).parents[2] / "docs/remote.md"
CONFIG = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{
    access_log off;
    client_body_temp_path t1; proxy_temp_path t2; fastcgi_temp_path t3; uwsgi_temp_path t4; scgi_temp_path t5;
    server {{
        listen 127.0.0.1:{port} ssl; ssl_certificate tls.pem; ssl_certificate_key tls.pem;
        {recipe}
    }}
}}
"""


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("nginx"), reason="There is no nginx on PATH")
@pytest.mark.parametrize("proxy", ["as documented", "stripping the path and rewriting Host"])
async def test_the_page_works_behind_nginx_with_tls_and_a_base_path(
    proxy, browser, start_server, model, project, tmp_path, request
):
    held = socket.socket()  # Bound, so that no other test is given the port, but not listening, so that nginx can.
    request.addfinalizer(held.close)
    held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    held.bind(("127.0.0.1", 0))
    port = held.getsockname()[1]
    public = f"https://localhost:{port}/pidesk"
    server = start_server("--public-url", public)
    recipe = re.search(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.S)[1].replace("7864", str(server.port))
    if proxy != "as documented":
        recipe = recipe.replace(f"{server.port};", f"{server.port}/;").replace("$http_host", "$proxy_host")
    (tmp_path / "tls.pem").write_bytes(make(["localhost"], datetime.now(UTC)))
    (tmp_path / "nginx.conf").write_text(CONFIG.format(port=port, recipe=recipe))
    nginx = subprocess.Popen(["nginx", "-p", tmp_path, "-c", tmp_path / "nginx.conf"])
    request.addfinalizer(nginx.wait)
    request.addfinalizer(nginx.kill)
    await until(lambda: listens(port))
    (project / "behind.txt").write_text("the proxy")
    model.reply("First half,", hold := Hold(), " second half.")

    options = {"locale": "en-US", "ignore_https_errors": True, "service_workers": "block"}
    async with await browser.new_context(**options) as context:
        context.set_default_timeout(TIMEOUT_MS)
        requested, errors = [], []
        context.on("request", lambda request: requested.append(request.url))
        context.on("weberror", lambda error: errors.append(error.error))
        tab = Tab(await context.new_page())
        await tab.page.goto(f"{public}/?token={server.token}")
        await tab.send("Hello from afar")
        await expect(tab.log).to_contain_text("First half,")
        await expect(tab.page).to_have_url(re.compile(rf"^{public}/s/[\w-]+$"))
        await tab.page.reload()
        await expect(tab.log).to_contain_text("First half,")
        hold.release()
        await tab.settles_on("First half, second half.")
        await tab.button("Files").click()
        await expect(tab.button("behind.txt")).to_be_visible()
        assert [url for url in requested if url.startswith("http") and not url.startswith(f"{public}/")] == []
        assert not errors
        assert proxy != "as documented" or all(cookie["secure"] for cookie in await context.cookies())
