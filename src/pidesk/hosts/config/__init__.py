"""Other agents' MCP configuration: the entry that starts pidesk, and pi's servers in their formats."""
