"""pi's packages and extensions: what is there, changing it, and the store."""
