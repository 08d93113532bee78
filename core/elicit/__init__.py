"""Elicit a cartridge from evidence and an operator, over axes that are given as data.

An agent supplies a `Scheme` and fills an `Inquiry` with what it found. An `Interview` then asks
the questions, and `assemble` makes the cartridge.
"""
