"""An OpenAI-compatible endpoint on loopback: for pi's providers in a host, and for a host's model in pi."""
