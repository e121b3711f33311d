import asyncio
from contextlib import suppress

import psutil
import pytest
from pydantic import BaseModel

from pidesk.errors import FeatureError
from pidesk.manage.jobs import JobNotice, JobQuestion
from pidesk.manage.npm import Npm
from pidesk.manage.settings.files import Settings
from tests.support.stand_in import Reply


class Count(BaseModel):
    count: int


async def test_the_steward_answers_despite_a_broken_extension_and_after_it_was_killed(home, agent_dir):
    (agent_dir / "extensions").mkdir(exist_ok=True)
    (agent_dir / "extensions" / "broken.js").write_text("throw new Error('broken')")
    version, before = (await home.pi()).version, set(psutil.Process().children())
    assert home.steward.remembered("about.version") is None
    assert await home.steward.call("about.version", remember=True) == version
    assert home.steward.remembered("about.version") == version

    (steward,) = set(psutil.Process().children()) - before
    steward.kill()
    with suppress(FeatureError):  # It may be given to the dying process.
        await home.steward.call("about.version")
    assert await home.steward.call("about.version") == version
    await home.close()
    assert set(psutil.Process().children()) <= before


async def test_a_job_takes_each_answer_once_and_shows_none_of_them(home):
    async def work(job):
        job.show(JobNotice(link="javascript:alert(1)"))
        return len(await job.ask(JobQuestion(text="Key", kind="secret")))

    job = home.jobs.get(home.jobs.start(work).id)
    number = (await job.after(0)).question.number
    with pytest.raises(FeatureError, match="gone"):
        job.answer(number - 1, "early")
    job.answer(number, "sesame")
    with pytest.raises(FeatureError, match="gone"):
        job.answer(number, "again")
    await asyncio.wait([job.task])
    assert (job.view.state, job.view.result, job.view.notices[0].link) == ("done", 6, "")
    assert "sesame" not in job.view.model_dump_json()


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        (Reply(status=429, headers={"Retry-After": 7}), "slow_down"),
        (Reply(status=404), "gone"),
        (Reply(status=503), "unreachable"),
        ("<html>", "odd_answer"),
        ({"count": "many"}, "odd_answer"),
        (None, "no_answer"),
    ],
)
async def test_each_failure_of_a_service_is_named(home, stand_in, reply, code):
    stand_in.routes["/"] = reply or (lambda _: stand_in.ending.wait())
    with pytest.raises(FeatureError) as failure:
        await home.fetcher.json(f"{stand_in.url}/", Count, seconds=30 if reply else 0.2)
    assert failure.value.code == code


async def test_the_users_registry_and_proxies_are_honoured(home, stand_in, agent_dir, tmp_path, monkeypatch):
    for name in (
        "PIDESK_NPM_URL",
        *(case(f"{p}_proxy") for p in ("http", "https", "all") for case in (str, str.upper)),
    ):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "npmrc").write_text(f"registry=http://127.0.0.2:9/npm/\nproxy={stand_in.url}\n")
    home.env = {name: value for name, value in home.env.items() if "npm_config" not in name.lower()}
    home.env["npm_config_userconfig"] = str(tmp_path / "npmrc")
    stand_in.routes["*"] = {"count": 1}
    await home.part(Npm).json("/-/ping", Count)
    (agent_dir / "settings.json").write_text(f'{{"httpProxy": "{stand_in.url}"}}')
    await home.fetcher.json("http://127.0.0.3:9/store", Count)
    assert [(asked.headers["host"], asked.path) for asked in stand_in.asked] == [
        ("127.0.0.2:9", "/npm/-/ping"),
        ("127.0.0.3:9", "/store"),
    ]


@pytest.mark.parametrize("exempt", ["localhost,127.0.0.1,::1", "fd00::/8, 10.0.0.0/8", ".corp.invalid, "])
async def test_no_entry_of_no_proxy_spoils_the_proxy_for_other_hosts(home, stand_in, monkeypatch, exempt):
    monkeypatch.setenv("no_proxy", exempt)
    stand_in.routes["*"] = {"count": 1}
    assert await home.fetcher.json("http://127.0.0.3:9/store", Count, proxy=stand_in.url) == Count(count=1)


@pytest.mark.parametrize("name", ["auth.json", "settings.json"])
async def test_a_projects_link_does_not_open_the_users_own_files(home, project, agent_dir, name):
    (project / ".pi").mkdir()
    (project / ".pi" / "settings.json").symlink_to(agent_dir / name)
    with pytest.raises(FeatureError, match="It is a link"):
        await Settings.of(home, project, "project")
