"""Screens that elicit a cartridge, for any agent that supplies an `Agent`."""
