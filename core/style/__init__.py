"""The Style agent: learn a voice from texts, a description and an interview."""
