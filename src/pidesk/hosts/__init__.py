"""pi's packages for other agents: they run in real pi, and a host's calls are forwarded to them."""
