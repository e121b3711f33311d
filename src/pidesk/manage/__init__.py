"""Managing pi: sign-in, models, settings, packages, MCP servers, skills and its version. pi owns the files."""
