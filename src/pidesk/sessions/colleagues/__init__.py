"""What the page, the shell and the agent are told of colleagues, apart from `lan`, which loads only when it is on."""
