"""Failures the user can act on. Anything else that is raised is a bug of ours."""


class CalamoError(Exception):
    """Bad input or set-up. The message says what is wrong, where, and what to do."""


class NewerFormat(CalamoError):
    """A file stored by a later Calamo. Unlike a damaged one, it is never made again."""
