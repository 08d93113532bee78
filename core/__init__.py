"""The engine. It imports no interface."""

__version__ = "0.1.0"
