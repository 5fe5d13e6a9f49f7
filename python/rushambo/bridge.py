"""One child process, which plays many matches side by side. Its other end is `rushambo learn`."""

import contextlib
import io
import json
import subprocess
import weakref
from collections.abc import Sequence
from typing import IO, Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from rushambo.command import find_command

EXIT_SECONDS = 5
# The columns of `Frame.flags`.
HAS_ENDED, RESULT, WAS_ILLEGAL, IS_OPPONENTS = range(4)


class RushamboError(RuntimeError):
    """The command refused a request, or has ended."""


class Frame(NamedTuple):
    """A row for each match. src/learning/frame.ts writes them in this order."""

    rewards: NDArray[np.float32]
    flags: NDArray[np.int8]
    masks: NDArray[np.int8]
    observations: NDArray[np.uint8]

    def rows(self, part: slice) -> "Frame":
        return Frame(self.rewards[part], self.flags[part], self.masks[part], self.observations[part])


def end(child: "subprocess.Popen[bytes]") -> None:
    """A child ends when its input does, as it also does if Python is killed."""
    for pipe in (child.stdin, child.stdout):
        with contextlib.suppress(OSError):
            cast(IO[bytes], pipe).close()
    try:
        child.wait(EXIT_SECONDS)
    except subprocess.TimeoutExpired:
        child.kill()
        child.wait()


class Bridge:
    def __init__(self, flags: Sequence[str]) -> None:
        command = find_command()
        if command is None:
            raise RushamboError("The rushambo command was not found. Build it, or set RUSHAMBO_COMMAND.")
        try:
            # In a session of its own, the child does not get a notebook's Ctrl-C.
            self.child = subprocess.Popen(
                [*command, *flags, "learn"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,
            )
        except OSError as error:
            raise RushamboError(f"Cannot run {command[0]}: {error.strerror}. Rushambo needs Node.") from error
        self.input, self.output = cast(IO[bytes], self.child.stdin), cast(IO[bytes], self.child.stdout)
        self.close = weakref.finalize(self, end, self.child)

    def send(self, request: dict[str, Any]) -> None:
        if not self.close.alive:
            raise RushamboError("This environment has been closed, or has failed. Make a new one.")
        # If the child has ended, `receive` says so.
        with contextlib.suppress(OSError):
            self.input.write(json.dumps(request, default=plain).encode() + b"\n")
            self.input.flush()

    def receive(self, frame: Frame | None = None) -> dict[str, Any]:
        """Reads a reply, and the frame that follows it into `frame`."""
        line = self.output.readline()
        if not line.endswith(b"\n"):
            raise self.death()
        reply: dict[str, Any] = json.loads(line)
        if "error" in reply:
            raise RushamboError(reply["error"])
        for array in frame or ():
            if cast(io.BufferedReader, self.output).readinto(array.data) < array.nbytes:
                raise self.death()
        return reply

    def death(self) -> RushamboError:
        self.close()
        status = self.child.returncode
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        return RushamboError(f"The rushambo process {how}. Whatever it said is on standard error.")


def plain(value: Any) -> Any:
    """A setting may be one of NumPy's numbers or arrays."""
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    raise TypeError(f"A setting cannot be of type {type(value).__name__}.")
