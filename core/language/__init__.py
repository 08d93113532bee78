"""Sentences, syntax, dates, quantities and names. A language is one folder here."""
