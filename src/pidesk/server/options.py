"""What the main listener and the tunnel's have in common."""

from typing import Any

from pidesk.runtime.http_heads import BoundedHeads

UVICORN: dict[str, Any] = {
    "http": BoundedHeads,
    "ws": "websockets-sansio",
    "ws_max_size": 1 << 20,
    "ws_per_message_deflate": False,
    "log_level": "warning",  # Any lower, and the links that sign in would be logged.
    "proxy_headers": False,
    "server_header": False,
    "timeout_keep_alive": 120,
    "timeout_graceful_shutdown": 1,
}
