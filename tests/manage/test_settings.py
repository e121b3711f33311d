import json
from dataclasses import replace

import pytest

from pidesk.errors import FeatureError
from pidesk.manage.settings import form, instructions
from pidesk.manage.settings.files import Settings
from pidesk.manage.settings.views import SettingChange, SettingsText


@pytest.fixture
async def settings(home, project):
    (home.agent_dir / "settings.json").write_text('{"theme": "dark"}')
    (project / ".pi").mkdir()
    return await Settings.of(home, project, "project")


def change(settings, seen, texts):
    stored = {field.name: field.stored for field in seen.fields}
    return settings.change([SettingChange(name=n, text=text, stored=stored.get(n)) for n, text in texts.items()])


def test_the_form_has_pis_settings_and_writes_each_as_its_type(settings):
    shared = replace(settings, scope="global", path=settings.global_path).view()
    assert tuple(field.name for field in shared.fields[: len(form.COMMON)]) == form.COMMON
    odd = {"mine": 1, "defaultTools": [], "hideThinkingBlock": "yes", "retry": {"enabled": False}}
    settings.path.write_text(json.dumps(odd))
    seen = settings.view()
    fields = {field.name: field for field in seen.fields}
    assert not {"defaultProjectTrust", "httpProxy", "queueMode", "deviceId"} & fields.keys()
    assert (fields["theme"].fallback, fields["theme"].inherited) == ("dark", True)
    assert [fields[name].text for name in ("defaultTools", "hideThinkingBlock")] == ["[]", '"yes"']

    for name, text in [("compaction.reserveTokens", "1,000"), ("packages", "["), ("httpProxy", "x")]:
        with pytest.raises(FeatureError, match=f"bad_setting.*{name}"):
            change(settings, seen, {"theme": "light", name: text})
    assert settings.view() == seen

    texts = {"retry.enabled": "", "defaultModel": "4", "outputPad": "0", "compaction.reserveTokens": " 9 "}
    change(settings, seen, texts | {"quietStartup": "true", "npmCommand": "a b\n\nc\n", "packages": '["x"]'})
    del odd["retry"]
    assert json.loads(settings.path.read_text()) == odd | {
        "defaultModel": "4",
        "outputPad": 0,
        "compaction": {"reserveTokens": 9},
        "quietStartup": True,
        "npmCommand": ["a b", "c"],
        "packages": ["x"],
    }


def test_a_text_is_merged_with_other_changes_but_never_over_them(settings):
    settings.path.write_text('{"theme": "a", "quietStartup": 3}')
    seen = settings.view()

    def typed(text):
        return SettingsText(text=text, base=seen.text, version=seen.version)

    remarks = settings.check(typed('{"quietStartup": 3,\n"theme": 1,\n"retry": {"enabeld": true},\n"httpProxy": ""}'))
    assert [(r.code, r.name, r.line, r.blocks) for r in remarks] == [
        ("invalid", "theme", 2, True),
        ("invalid", "quietStartup", 1, False),
        ("unknown", "retry.enabeld", 3, False),
        ("global_only", "httpProxy", 4, False),
    ]
    settings.path.write_text('{"theme": "b", "quietStartup": 3, "retry": {"enabled": false}}')
    settings.replace(typed('{"theme": "a", "retry": {"maxRetries": 1}}'))
    merged = settings.path.read_text()
    assert json.loads(merged) == {"theme": "b", "retry": {"enabled": False, "maxRetries": 1}}

    for stored, text, code in [
        (merged, '{"theme": "c"}', "changed_meanwhile"),
        (merged, '{"theme": 1}', "bad_setting"),
        ("{oops", "{}", "bad_file"),
    ]:
        settings.path.write_text(stored)
        with pytest.raises(FeatureError, match=code):
            settings.replace(typed(text))
        assert settings.path.read_text() == stored


def test_the_instructions_listed_are_those_that_pi_reads_and_none_is_replaced(agent_dir, project):
    (project / "CLAUDE.md").write_text("Mine")
    (project.parent / "AGENTS.md").touch()
    where = "project", agent_dir, project
    assert instructions.create(*where, "template", "/review.md") == project / ".pi/prompts/review.md"
    for kind, name in [("context", ""), ("template", "review"), ("template", "a/b"), ("template", "two words")]:
        with pytest.raises(FeatureError):
            instructions.create(*where, kind, name)
    assert [file.name for file in instructions.listing(*where) if file.exists] == ["CLAUDE.md", "AGENTS.md", "/review"]
    assert (project / "CLAUDE.md").read_text() == "Mine"


@pytest.mark.slow
async def test_pi_itself_says_where_its_schema_is(home):
    assert await home.steward.call("settings.folder") == str((await home.pi()).package)
