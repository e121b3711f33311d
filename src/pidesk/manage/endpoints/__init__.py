"""The endpoints in pi's `models.json`, and the models to cycle through."""
