"""The project's editions, and what each withholds."""
