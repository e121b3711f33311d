import pytest
from playwright.async_api import expect

from tests.support.skills import archive, skill_text, write_skill

pytestmark = pytest.mark.slow


async def test_a_skill_goes_from_the_store_to_the_model_and_is_removed(
    start_server, stand_in, open_page, agent_dir, project, model
):
    (project / ".git").mkdir()
    write_skill(agent_dir / "skills" / "pdf", body="Old steps.")
    write_skill(project / "kit" / "notes")
    write_skill(project / "kit" / "review")
    text = skill_text("pdf", "Read and fill in PDF files", "<b>Fold</b> the page.")
    hits = [("<img src=x>", "docs.example", 3), ("pdf", "acme/skills", 12500)]
    stand_in.routes = {
        "/api/search": {"skills": [{"name": name, "source": at, "installs": n} for name, at, n in hits]},
        "/api/download/acme/skills/pdf": {"files": [{"path": "SKILL.md", "contents": text}]},
        "/acme/skills/archive/HEAD.zip": archive({"skills/pdf/SKILL.md": text, "skills/pdf/fill.sh": "true"}),
    }
    server = start_server(env={"PIDESK_SKILLS_URL": stand_in.url, "PIDESK_GITHUB_URL": stand_in.url})
    tab, page = await open_page(server, "Skills")

    def button(name):
        return page.get_by_role("button", name=name, exact=True)

    def row(name):
        return page.get_by_role("listitem", name=name, exact=True)

    await expect(row("pdf")).to_contain_text("Does things")
    await button("Store").click()
    await expect(page.get_by_text("Type two characters")).to_be_visible()
    assert not stand_in.asked
    await page.get_by_role("searchbox").fill("pdf")
    await expect(page.get_by_role("listitem")).to_contain_text(["13K", "<img src=x>"])
    await row("pdf").locator("summary").click()
    await expect(row("pdf")).to_contain_text("<b>Fold</b> the page.")
    await button("Install pdf").click()
    await expect(row("pdf")).to_contain_text("SKILL.md, fill.sh")
    await button("Install").click()
    await expect(button("Replace")).to_be_visible()
    assert "Old steps." in (agent_dir / "skills/pdf/SKILL.md").read_text()
    await button("Replace").click()
    await expect(page.get_by_text("Installed pdf.")).to_be_visible()

    await tab.button("Close").click()
    await tab.send("/skill:pdf now")
    await tab.settles_on("Fold")
    assert "<b>Fold</b> the page." in str(model.requests[-1])

    await tab.manage("Skills")
    await button("Add").click()
    await page.get_by_role("textbox").fill("nonsense")
    await button("Find skills").click()
    await expect(page).to_contain_text("is no source of skills")
    await button("Back").click()
    await page.get_by_role("textbox").fill("./kit")
    await button("Find skills").click()
    await page.get_by_role("checkbox", name="review").check()
    await page.get_by_role("checkbox", name="Link to the folder").check()
    await button("For this project").click()
    await button("Install").click()
    await expect(page.get_by_role("region", name="For this project")).to_contain_text("Project not trusted")
    await expect(row("notes")).to_have_count(0)
    await button("Remove review").click()
    await expect(page.get_by_text("stays as it is")).to_be_visible()
    await button("Remove").click()
    await expect(row("review")).to_have_count(0)
    assert (project / "kit/review/SKILL.md").exists()
