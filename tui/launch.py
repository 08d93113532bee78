"""Start the app in this process."""

import gc
import os
import signal
import sys
import threading
import time
from pathlib import Path


def favour_the_interface() -> None:
    # A full collection over a book's materials freezes every thread for about a second, so
    # the app makes it while no key is pressed. The last figure is for a user who never stops.
    gc.set_threshold(10_000, 4, 1000)
    # Threads take turns only in Python code. This puts some into pydantic's reading of a big file.
    gc.callbacks.append(lambda *_: None)
    # A key crosses the event loop dozens of times, and may wait this long for the engine at each.
    sys.setswitchinterval(0.0002)
    import textual.screen

    textual.screen.UPDATE_PERIOD = 1 / 300  # a key takes up to four frames to settle


def _watch_terminal() -> None:
    """A terminal can also go without a signal, as after `disown`, and leave the project locked."""
    while os.isatty(0):
        time.sleep(0.5)
    os.kill(os.getpid(), signal.SIGHUP)


def run_app(folder: Path | None = None, demo: bool = False) -> None:
    """Open the start screen, the project in `folder`, or the demo (made in `folder` if given)."""
    favour_the_interface()
    from .app import CalamoApp  # only now, since Textual loads sooner with few collections

    app = CalamoApp(folder, demo)

    def hang_up(number: int, _: object) -> None:
        """There may be no terminal left to restore, and all else is already on disk."""
        app.keep_unsaved()
        signal.signal(number, signal.SIG_DFL)
        os.kill(os.getpid(), number)

    for name in ("SIGHUP", "SIGBREAK"):  # the second is a closed window on Windows
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), hang_up)
    if hasattr(signal, "SIGHUP") and os.isatty(0):
        threading.Thread(target=_watch_terminal, daemon=True).start()
    app.run()
    if app.return_code:
        raise SystemExit(app.return_code)
