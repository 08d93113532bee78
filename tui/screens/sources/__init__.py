"""The Sources screen: one module for each of its tabs."""
