"""A model hub on loopback, with a judge of one layer that gives every pair the same odds."""

import hashlib
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SIZE = 64
LAYER = "deberta.encoder.layer.0"
DENSE = [f"{LAYER}.attention.self.{role}_proj" for role in ("query", "key", "value")]
DENSE += [f"{LAYER}.{part}.dense" for part in ("attention.output", "intermediate", "output")]
NORMS = ["deberta.embeddings", "deberta.encoder", f"{LAYER}.attention.output", f"{LAYER}.output"]


def lenient_judge():
    import numpy as np
    from safetensors.numpy import save

    shapes = {"deberta.embeddings.word_embeddings.weight": (1, SIZE)}
    shapes |= {"deberta.encoder.rel_embeddings.weight": (512, SIZE), "classifier.weight": (3, SIZE)}
    for name in (*DENSE, "pooler.dense"):
        shapes |= {f"{name}.weight": (SIZE, SIZE), f"{name}.bias": SIZE}
    shapes |= {f"{name}.LayerNorm.{part}": SIZE for name in NORMS for part in ("weight", "bias")}
    weights = {name: np.zeros(shape, "float16") for name, shape in shapes.items()}
    weights["classifier.bias"] = np.array([9, 0, 0], "float16")
    model = {"type": "WordLevel", "vocab": {"?": 0}, "unk_token": "?"}
    tokenizer = {"version": "1.0", "model": model, "pre_tokenizer": {"type": "Whitespace"}}
    return {"tokenizer.json": json.dumps(tokenizer).encode(), "model.safetensors": save(weights)}


@contextmanager
def serving(monkeypatch):
    files = lenient_judge()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            data = files.get(self.path.rpartition("/")[2], b"")
            self.send_response(200 if data else 404)
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        sums = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
        monkeypatch.setattr("calamo.core.llm.entailment.FILES", sums)
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        yield files
        server.shutdown()
