"""The Plan screen: an outliner that knows the rules."""
