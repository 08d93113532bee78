"""When each passage happened."""
