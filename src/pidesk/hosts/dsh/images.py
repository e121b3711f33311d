"""pi's content as DSH's, in which an image is an attachment."""

from pidesk.errors import CompanionError
from pidesk.hosts.dsh.agent import Agent
from pidesk.hosts.host import Content
from pidesk.models import ImageContent
from pidesk.models.lines import Json


async def blocks_of(agent: Agent, content: Content) -> list[Json]:
    """An image that DSH or its model cannot take becomes a line that says why."""
    return [await _image(agent, part) if isinstance(part, ImageContent) else text_block(part.text) for part in content]


def text_block(text: str) -> Json:
    return {"type": "text", "text": text}


async def _image(agent: Agent, image: ImageContent) -> Json:
    try:
        route = await agent.call("images.model")
        if "image" in route["takes"]:
            saved = await agent.call("images.save", data=image.data, mediaType=image.mime_type)
            return {"type": "image", "attachment": saved}
        why = f"the model {route['model']} takes no images"
    except CompanionError as error:
        why = f"DSH refused it: {error}"
    return text_block(f"[An image ({image.mime_type}) is left out, as {why}]")
