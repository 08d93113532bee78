"""Who is meant: the actor registry."""
