"""LangExtract on a job read from standard input. Runs in an environment that has `langextract`."""
# pyright: reportMissingImports=false

import json
import os
import signal
import sys
import time

import langextract as lx

TASK = (
    "Extract every fact, in order, copying its words exactly. Give its date as YYYY-MM-DD, "
    "YYYY-MM or YYYY if the text has one, and its status: factual or uncertain."
)
EXAMPLE = {
    "On 4 May 1702 the mill burnt down": {"date": "1702-05-04", "status": "factual"},
    "It was probably rebuilt in 1705": {"date": "1705", "status": "uncertain"},
}


def main() -> None:
    job, report = json.load(sys.stdin), sys.stdout
    sys.stdout = sys.stderr
    facts = [
        lx.data.Extraction("fact", words, attributes=known) for words, known in EXAMPLE.items()
    ]
    examples = [lx.data.ExampleData(". ".join(EXAMPLE) + ".", facts)]
    options = {"model_url": job["url"], "num_ctx": job["num_ctx"], "timeout": 900}
    config = lx.factory.ModelConfig(
        model_id=job["model"],
        provider="OllamaLanguageModel",
        provider_kwargs=options | {"seed": 1, "temperature": 0.0, "max_output_tokens": 2048},
    )
    start, spans, read = time.perf_counter(), [], []

    def finish(why: str = "") -> None:
        seconds = time.perf_counter() - start
        result = {"seconds": seconds, "spans": spans, "why": why, "read": len(read)}
        print(json.dumps(result), file=report, flush=True)
        os._exit(0)

    signal.signal(signal.SIGALRM, lambda *_: finish("the cap on time"))
    signal.alarm(job["limit"])
    for name, text in job["sources"].items():
        document = lx.extract(
            text, TASK, examples, config=config, max_char_buffer=1000, show_progress=False
        )
        spans += [
            {
                "file": name,
                "start": found.char_interval.start_pos,
                "end": found.char_interval.end_pos,
                "exact": found.alignment_status == lx.data.AlignmentStatus.MATCH_EXACT,
                "date": str((found.attributes or {}).get("date", "")),
            }
            for found in document.extractions
            if found.char_interval
        ]
        read.append(name)
    finish()


if __name__ == "__main__":
    main()
