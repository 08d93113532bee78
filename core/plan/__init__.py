"""The Writer's first mode: decide what goes where, with no model."""
