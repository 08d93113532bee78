"""Cartridges: their schema, their runnable tests, and the library of bundled ones."""
