"""The guard, and the three validations of a text: structure, style and fidelity."""
