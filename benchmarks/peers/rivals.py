"""What Calamo is measured against: LangExtract, STORM, one plain prompt, and the model's floor."""

import json
import subprocess
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import ollama

PROMPT = (
    "Write one account of the events in these sources, in their language and in order of time. "
    "Tell every fact, add nothing, keep every doubt, and say where the sources disagree."
)


@dataclass
class Job:
    url: str
    model: str
    num_ctx: int
    topic: str
    sources: dict[str, str]
    limit: int  # seconds, for a peer

    def ask(self, prompt: str, tokens: int) -> ollama.GenerateResponse:
        options = {"num_ctx": self.num_ctx, "num_predict": tokens, "temperature": 0}
        client = ollama.Client(self.url, trust_env=False)
        return client.generate(self.model, prompt, think=False, options=options)

    def reset(self) -> None:
        """Load the model, and push the last contestant's prompt out of its cache."""
        self.ask("Hello.", 1)


def in_own_environment(python: Path, peer: str, job: Job) -> dict[str, Any]:
    job.reset()
    script = Path(__file__).with_name(f"run_{peer}.py")
    done = subprocess.run(
        [python, script], input=json.dumps(asdict(job)), capture_output=True, text=True
    )
    if done.returncode:
        raise SystemExit(f"{peer} failed:\n{done.stderr[-2000:]}")
    return json.loads(done.stdout)


def score_spans(spans: list[dict[str, Any]], facts: list[Any], job: Job) -> str:
    """Kinder than our own scoring: half of a keyed quote will do, and any span's date."""
    found = dated = 0
    for fact in facts:
        start = job.sources[fact["file"]].index(quote := str(fact["quote"]))
        over = [
            span
            for span in spans
            if span["file"] == fact["file"]
            and min(span["end"], start + len(quote)) - max(span["start"], start) >= len(quote) / 2
        ]
        found += bool(over)
        dated += bool(date := fact.get("date")) and any(
            s["date"].startswith(str(date)) for s in over
        )
    return f"facts {found}/{len(facts)}, dates {dated}/{sum(bool(f.get('date')) for f in facts)}"


def _sources(job: Job) -> str:
    return "\n\n".join(f"## {name}\n{text}" for name, text in job.sources.items())


def one_prompt(job: Job) -> ollama.GenerateResponse:
    job.reset()
    sources = _sources(job)
    return job.ask(f"{sources}\n\n{PROMPT}", len(sources) // 3)  # a third more than the sources


def floor(job: Job, text: str) -> float:
    """Seconds to read the sources once and write `text` once."""
    # Writing is fastest in an empty window, so this makes the floor as low as it can be.
    counting = job.ask("List the whole numbers from 1 to 100.", 80)
    per_token = (counting.eval_duration or 0) / (counting.eval_count or 1)
    sources, size = _sources(job), 2 * job.num_ctx  # characters, which are sure to fit the window
    parts = [job.ask(sources[at : at + size], 1) for at in range(0, len(sources), size)]
    reading = sum(part.prompt_eval_duration or 0 for part in parts)
    tokens = sum(part.prompt_eval_count or 0 for part in parts) * len(text) / len(sources)
    return (reading + tokens * per_token) / 1e9
