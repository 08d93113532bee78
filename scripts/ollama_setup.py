"""A real Ollama server with a small model, for development and CI.

    python scripts/ollama_setup.py                        install, create the model, exit
    python scripts/ollama_setup.py -- COMMAND             run a command against a server
    python scripts/ollama_setup.py --model 1.7b --serve 11500

Everything goes into a cache folder; the models of your own Ollama are left alone.
"""

import argparse
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

VERSION = "0.24.0"
WEIGHTS = {
    "135m": "HuggingFaceTB/SmolLM2-135M-Instruct",
    "1.7b": "HuggingFaceTB/SmolLM2-1.7B-Instruct",
}
MODELFILE = '''FROM .
TEMPLATE """{{- range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
PARAMETER stop <|im_start|>
'''
START_SECONDS = 60


@dataclass
class Server:
    program: str
    process: subprocess.Popen[bytes]
    host: str

    @property
    def environment(self) -> dict[str, str]:
        return {**os.environ, "OLLAMA_HOST": self.host}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def find_or_install(cache: Path) -> str:
    prefix = cache / f"ollama-{VERSION}"
    installed = os.pathsep.join(str(prefix / folder) for folder in ("bin", "Library/bin"))
    if program := shutil.which("ollama") or shutil.which("ollama", path=installed):
        return program
    if not (micromamba := shutil.which("micromamba")):
        sys.exit("Install Ollama (https://ollama.com/download) or micromamba, then run this again.")
    say(f"Installing Ollama {VERSION} in {prefix}")
    create = [micromamba, "create", "-q", "-y", "-p", prefix, "--override-channels"]
    subprocess.run(
        [*create, "-c", "conda-forge", f"ollama={VERSION}=cpu*"], check=True, stdout=sys.stderr
    )
    return shutil.which("ollama", path=installed) or sys.exit(f"No ollama program in {prefix}.")


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def serving(program: str, cache: Path, port: int) -> Iterator[Server]:
    if listening(port):
        sys.exit(f"Port {port} is in use.")
    host, log = f"127.0.0.1:{port}", cache / "server.log"
    environment = {
        **os.environ,
        "OLLAMA_HOST": host,
        "OLLAMA_MODELS": str(cache / "models"),
        "OLLAMA_NO_CLOUD": "1",
        "OLLAMA_NOPRUNE": "1",  # another run may be halfway through creating a model
    }
    with log.open("ab") as output:
        process = subprocess.Popen(
            [program, "serve"], env=environment, stdout=output, stderr=output
        )
    try:
        deadline = time.monotonic() + START_SECONDS
        while not listening(port):
            if process.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"Ollama did not start. See {log}.")
            time.sleep(0.1)
        yield Server(program, process, host)
    finally:
        process.terminate()
        try:
            process.wait(15)
        except subprocess.TimeoutExpired:
            process.kill()


def ensure_model(server: Server, cache: Path, size: str) -> str:
    name = f"smollm2-{size}"
    show = [server.program, "show", name]
    if subprocess.run(show, env=server.environment, capture_output=True).returncode == 0:
        return name
    from huggingface_hub import snapshot_download  # slow to import, and seldom needed

    say(f"Creating {name} from {WEIGHTS[size]}")
    with tempfile.TemporaryDirectory(dir=cache) as folder:
        snapshot_download(
            WEIGHTS[size],
            local_dir=folder,
            allow_patterns=["*.json", "merges.txt", "model.safetensors"],
            ignore_patterns=["*/*"],
        )
        shutil.rmtree(Path(folder, ".cache"), ignore_errors=True)
        Path(folder, "Modelfile").write_text(MODELFILE, encoding="utf-8", newline="\n")
        create = [server.program, "create", name, "-q", "q8_0", "-f", "Modelfile"]
        result = subprocess.run(create, cwd=folder, env=server.environment, capture_output=True)
    if result.returncode:
        sys.exit(f"ollama create failed: {result.stderr.decode(errors='replace')[-500:]}")
    return name


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--model", type=str.lower, choices=WEIGHTS, default="135m")
    parser.add_argument("--cache", type=Path, default=user_cache_path("calamo-dev"))
    parser.add_argument("--serve", type=int, metavar="PORT", help="serve until interrupted")
    parser.add_argument("command", nargs="*", help="run with OLLAMA_HOST and CALAMO_TEST_MODEL set")
    options = parser.parse_args()
    if options.serve and options.command:
        parser.error("give --serve or a command, not both")
    return options


def main() -> int:
    options = arguments()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # unwinds, which stops the server
    cache = options.cache.resolve()
    cache.mkdir(parents=True, exist_ok=True)
    lock = FileLock(cache / "setup.lock")
    with lock:
        program = find_or_install(cache)
    with serving(program, cache, options.serve or free_port()) as server:
        with lock:
            name = ensure_model(server, cache, options.model)
        if options.command:
            environment = {**server.environment, "CALAMO_TEST_MODEL": name}
            return subprocess.run(options.command, env=environment).returncode
        if options.serve:
            say(f"Serving: OLLAMA_HOST={server.host} CALAMO_TEST_MODEL={name}")
            return server.process.wait()
        say(f"{name} is ready in {cache}")
        return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
