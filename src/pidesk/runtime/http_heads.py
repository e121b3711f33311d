"""uvicorn keeps a request's headers however large they grow, and they come before any token is checked."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

LARGEST_HEAD = 1 << 20


class BoundedHeads(HttpToolsProtocol):
    _held = 0
    """Bytes since the last of a body, so that trailers count too."""

    def data_received(self, data: bytes) -> None:
        self._held += len(data)
        super().data_received(data)
        if self._held > LARGEST_HEAD and not self.transport.is_closing():
            self.send_400_response(f"A request's headers may hold {LARGEST_HEAD >> 20} MB at most.")

    def on_body(self, body: bytes) -> None:
        self._held = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._held = 0
        super().on_message_complete()
