"""What each step of the Sources agent last gave, kept for as long as its inputs stay the same."""

from collections.abc import Callable, Collection
from typing import Any, ParamSpec, TypeVar

Inputs = ParamSpec("Inputs")
T = TypeVar("T")


class Steps:
    """A step is a function that changes none of its arguments and consults nothing else.

    What a step gives is equal only to itself, so all that rests on a redone step is redone too.
    """

    def __init__(self) -> None:
        self._last: dict[tuple[str, str], tuple[tuple[object, ...], Any]] = {}
        self.taken = 0  # steps that had to be done

    def kept(self, step: Callable[Inputs, T], file: str = "") -> Callable[Inputs, T]:
        """The step, done only for new inputs. Keyword arguments are hints, and are not compared.

        A step that is taken for each source is kept by its `file`.
        """

        def take(*inputs: Inputs.args, **hints: Inputs.kwargs) -> T:
            if not self.holds(step, file, *inputs):
                self._last.pop((step.__name__, file), None)  # first, to make room
                self._last[step.__name__, file] = inputs, step(*inputs, **hints)
                self.taken += 1
            return self._last[step.__name__, file][1]

        return take

    def holds(self, step: Callable[..., object], file: str, *inputs: object) -> bool:
        last = self._last.get((step.__name__, file))
        return last is not None and last[0] == inputs

    def forget_all_but(self, files: Collection[str]) -> None:
        known = {"", *files}
        self._last = {key: last for key, last in self._last.items() if key[1] in known}
