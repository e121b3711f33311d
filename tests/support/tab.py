"""A signed-in tab, reached by the page's public names. Any uncaught error in it fails the test."""

import pytest
from playwright.async_api import expect


class Tab:
    def __init__(self, page):
        self.page = page
        self.sessions = page.get_by_role("navigation", name="Sessions")
        self.log = page.get_by_role("log", name="Conversation")
        self.box = page.get_by_role("textbox", name="Message")
        self.needs = page.get_by_role("region", name="Needs you")
        self.stop = self.button("Stop")
        self.alert = page.get_by_role("alert")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, title):
        return self.sessions.get_by_role("link", name=title, exact=True)

    async def send(self, text):
        await self.box.fill(text)
        await self.box.press("Enter")

    async def deliver(self, text):
        """Send, and wait until the server has dealt with it: for a command whose end the page does not show."""

        def answers_it(response):
            return response.url.endswith("/messages") and response.request.post_data_json["text"] == text

        async with self.page.expect_response(answers_it) as answer:
            await self.send(text)
        assert (await answer.value).ok, text

    async def choose_mode(self, name):
        await self.page.get_by_role("button", name="Permissions: ").click()
        await self.page.get_by_role("dialog").get_by_role("button", name=name).click()
        await expect(self.button(f"Permissions: {name}")).to_be_visible()

    async def manage(self, name):
        """Opens that page of the settings, and returns it."""
        pages = self.page.get_by_role("navigation", name="Pages")
        if not await pages.is_visible():
            await self.button("Settings").click()
        await pages.get_by_role("button", name=name, exact=True).click()
        return self.page.get_by_role("region", name=name, exact=True)

    async def approve(self, button="Approve"):
        await self.button(button).click()
        await self.button("Confirm").click()

    async def settles_on(self, text):
        await expect(self.log).to_contain_text(text)
        await expect(self.stop).to_be_hidden()


@pytest.fixture
async def open_tab(page):
    """`await open_tab(server, session)` shows a session, or a new chat without one. Each call opens another tab."""
    errors, unused = [], [page]
    page.context.on("weberror", lambda error: errors.append(error.error))

    async def open_tab(server, session=None):
        tab = Tab(unused.pop() if unused else await page.context.new_page())
        await page.context.request.get(server.link)
        await tab.page.goto(f"{server.url}/s/{session.id}" if session else server.url)
        await tab.page.wait_for_function("() => document.querySelector('body > :not(script)')")  # May follow `load`.
        return tab

    yield open_tab
    assert not errors
