"""pi's packages as an MCP server. `serving` is the way in, and loads the `mcp` package only once pi is starting."""
