"""MCP servers: what pi has configured, how they fare, and the Registry to add more from."""
