"""The outside services, and their base addresses unless the user sets others."""

DEFAULTS = {
    "npm": "",  # npm's own configuration names it.
    "mcp_registry": "https://registry.modelcontextprotocol.io",
    "skills": "https://skills.sh",
    "github_api": "https://api.github.com",
    "github": "https://github.com",
    "radius": "https://radius.pi.dev",
}
