"""The final texts of the planted cases: compliance, model share and cost.

uv run python -m benchmarks.writer DATA [--model NAME] [--style NAME] [--texts FOLDER]

Whether a sentence is supported is for a reader to say, never for our own guard: --texts writes
each text out to be read beside its sources.
"""

import argparse
import time
from pathlib import Path

from calamo.core.project.export.markdown import to_markdown

from .running import find, run_case


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("data", type=Path)
    cli.add_argument("--model")
    cli.add_argument("--style", default="plain")
    cli.add_argument("--only", default="planted", help="cases whose name holds this")
    cli.add_argument("--texts", type=Path)
    args = cli.parse_args()
    for folder in (folder for folder in find(args.data) if args.only in folder.name):
        start = time.perf_counter()
        result = run_case(folder, args.model, args.style).result
        sentences, usage = result.text.sentences, result.usage
        by_model = sum(sentence.origin == "model" for sentence in sentences)
        print(
            f"{folder.name}: {'compliant' if result.report.compliant else 'NOT compliant'}, "
            f"model share {by_model}/{len(sentences)} ({by_model / len(sentences):.0%}), "
            f"{usage.calls} calls, {usage.output_tokens} tokens written, "
            f"{time.perf_counter() - start:.1f} s"
        )
        if args.texts:
            args.texts.mkdir(parents=True, exist_ok=True)
            name = f"{folder.name}.{args.style}.{'model' if args.model else 'plain'}.md"
            (args.texts / name).write_text(to_markdown(result.text), encoding="utf-8")


if __name__ == "__main__":
    main()
