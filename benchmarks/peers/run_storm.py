"""STORM on a job read from standard input. Runs in an environment that has `knowledge-storm`.

Its web access is stubbed, and it searches the job's sources. POSIX only, for the caps.
"""
# pyright: reportMissingImports=false

import json
import os
import resource
import signal
import sys
import tempfile
import time
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

os.environ |= {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "DSP_CACHEBOOL": "false"}

from dspy import Example
from knowledge_storm import STORMWikiLMConfigs, STORMWikiRunner, STORMWikiRunnerArguments
from knowledge_storm.lm import OllamaClient
from knowledge_storm.storm_wiki.modules import persona_generator, storm_dataclass
from sentence_transformers import SentenceTransformer

MEMORY = 8 << 30
TOKENS = {  # the caps of STORM's own Ollama example
    "conv_simulator": 500,
    "question_asker": 500,
    "outline_gen": 400,
    "article_gen": 700,
    "article_polish": 4000,
}


class Search:
    def __init__(self, sources: dict[str, str], encoder: Any) -> None:
        self.passages = [
            {"url": f"{name}#{number}", "title": name, "description": "", "text": passage}
            for name, text in sources.items()
            for number, passage in enumerate(filter(str.strip, text.split("\n\n")))
        ]
        self.encoder = encoder
        self.vectors = encoder.encode([passage["text"] for passage in self.passages])

    def __call__(self, query_or_queries: list[str], exclude_urls: list[str]) -> list[Any]:
        scores = self.encoder.encode(query_or_queries) @ self.vectors.T
        best = (self.passages[at] for row in scores for at in row.argsort()[::-1][:3])
        return [{**passage, "snippets": [passage["text"]]} for passage in best]


def show_formats(runner: Any) -> None:
    """Local models need an example of each of these four replies."""
    personas = runner.storm_knowledge_curation_module.persona_generator.create_writer_with_persona
    pages = "\n".join(f"https://en.wikipedia.org/wiki/{page}" for page in ("Honey", "Apiary"))
    personas.find_related_topic.demos = [Example(topic="Beekeeping", related_topics=pages)]
    editors = "1. Historian: how hives changed.\n2. Biologist: the colony.\n3. Trader: prices."
    personas.gen_persona.demos = [Example(topic="Beekeeping", examples="N/A", personas=editors)]
    runner.storm_outline_generation_module.write_outline.write_page_outline.demos = [
        Example(
            topic="Beekeeping",
            conv="Wikipedia Writer: ...\nExpert: ...",
            old_outline="# History\n# Hives",
            outline="# History\n## Antiquity\n# Hives\n# Harvest",
        )
    ]
    runner.storm_article_generation.section_gen.write_section.demos = [
        Example(
            info="[1]\nHives are wooden.\n[2]\nFrames can be lifted out.",
            topic="Beekeeping",
            section="Hives",
            output="# Hives\nA hive is made of wood [1], and its frames lift out [2].",
        )
    ]


def main() -> None:
    job, report = json.load(sys.stdin), sys.stdout
    sys.stdout = sys.stderr
    encoder = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2")
    storm_dataclass.SentenceTransformer = lambda name: encoder
    persona_generator.get_wiki_page_title_and_toc = lambda url: ("", "")
    server, models, clients = urlsplit(job["url"]), STORMWikiLMConfigs(), []
    for role, cap in TOKENS.items():
        options = {"max_tokens": cap, "num_ctx": job["num_ctx"], "stop": ("\n\n---",)}
        address = {"url": server.hostname, "port": server.port, "timeout_s": job["limit"]}
        clients.append(OllamaClient(model=job["model"], **address, **options))
        getattr(models, f"set_{role}_lm")(clients[-1])

    def finish(text: str | None, why: str = "") -> None:
        calls = sum(len(client.history) for client in clients)
        result = {"seconds": time.perf_counter() - start, "text": text, "why": why, "calls": calls}
        print(json.dumps(result), file=report, flush=True)
        os._exit(0)  # its worker threads would go on asking the model

    with tempfile.TemporaryDirectory() as out:
        arguments = STORMWikiRunnerArguments(out, max_thread_num=1)
        runner = STORMWikiRunner(arguments, models, Search(job["sources"], encoder))
        show_formats(runner)
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
        signal.signal(signal.SIGALRM, lambda *_: finish(None, "the cap on time"))
        signal.alarm(job["limit"])
        start = time.perf_counter()
        try:
            runner.run(topic=job["topic"])
        except MemoryError:
            finish(None, "the cap on memory")
        finish(next(Path(out).glob("*/storm_gen_article_polished.txt")).read_text("utf-8"))


if __name__ == "__main__":
    main()
