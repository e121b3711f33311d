"""pi's packages in DeepSeek Harness: the plugin, and the Python process to which it forwards."""
