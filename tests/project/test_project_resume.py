import asyncio
import os
import signal
import subprocess
from itertools import count
from pathlib import Path
from unittest import mock

import pytest
from calamo.cli.shared import wait_for
from cli_support import COMMAND, calamo, prose, write_sources
from standin import HANG, Response, says


@pytest.mark.parametrize("command", ["run", "demo"])
def test_the_same_command_resumes_after_an_interruption_at_any_write(tmp_path, command):
    start = ["run", write_sources(tmp_path / "s"), "--out"] if command == "run" else ["demo"]

    def run(folder):
        return calamo(*start, folder, "--no-model", "--yes").status

    assert run(tmp_path / "whole") == 0
    expected, replace = prose(tmp_path / "whole"), Path.replace
    for last in range(100) if command == "run" else (1, 5):
        writes, folder = count(), tmp_path / str(last)

        def interrupting(path, target, writes=writes, last=last):
            if next(writes) == last:
                raise KeyboardInterrupt
            return replace(path, target)

        with mock.patch.object(Path, "replace", interrupting):
            if (status := run(folder)) == 0:
                assert last > 10
                break
        assert (status, run(folder)) == (130, 0), last
        assert prose(folder) == expected and calamo("audit", folder).status == 0


def test_a_folder_with_only_our_temporary_files_is_taken_up_and_cleaned(tmp_path):
    folder = write_sources(
        tmp_path / "p", {".calamo-0123456789ab.tmp": "lang", ".mine.1.tmp": "mine"}
    )
    done = calamo("run", write_sources(tmp_path / "s"), "--out", folder, "--no-model", "--yes")
    assert done.status == 0 and [path.name for path in folder.glob(".*.tmp")] == [".mine.1.tmp"]


@pytest.mark.skipif(os.name != "posix", reason="signals")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_a_kill_loses_only_the_call_in_flight(standin, tmp_path, name, status):
    standin.install("tiny")
    standin.queue(says("Hello there."), Response([HANG]))
    words = ["run", write_sources(tmp_path / "s"), "--out", tmp_path / "p", "--model", "tiny", "-y"]
    with subprocess.Popen(
        [*COMMAND, *words],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # even in a background job
    ) as process:
        hanging = standin.hanging.wait(60)
        process.send_signal(getattr(signal, name))
        assert b"Traceback" not in process.communicate()[1]
    assert hanging and process.returncode == status
    answered = standin.bodies()[0]
    standin.seen.clear()
    assert calamo(*words).status == 0
    assert standin.bodies() and answered not in standin.bodies()


def test_ctrl_c_between_two_tasks_lets_the_loop_finish_its_step():
    finished = []

    def between():
        signal.raise_signal(signal.SIGINT)
        finished.append(True)

    async def work():
        asyncio.get_running_loop().call_soon(between)
        await asyncio.sleep(60)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # even in a background job
    try:
        with pytest.raises(KeyboardInterrupt):
            wait_for(work())
    finally:
        signal.signal(signal.SIGINT, before)
    assert finished
