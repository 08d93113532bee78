"""The files of a project's folder, and what keeps them whole."""
