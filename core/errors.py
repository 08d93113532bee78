"""Failures the user can act on. Anything else that is raised is a bug of ours."""


class CalamoError(Exception):
    """Bad input or set-up. The message says what is wrong, where, and what to do."""
