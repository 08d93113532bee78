"""The Text screen."""
