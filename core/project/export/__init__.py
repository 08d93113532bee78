"""The text and its record, in the formats people ask for."""
