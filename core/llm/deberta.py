"""A DeBERTa-v3 classifier of sentence pairs, in NumPy. Ollama cannot run one.

The arithmetic is that of He et al., "DeBERTa: Decoding-enhanced BERT with Disentangled Attention".
"""

import math
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

Array = NDArray[np.floating]
HEAD = 64  # numbers in each attention head
MOST_TOKENS = 512
_WORDS = "deberta.embeddings.word_embeddings.weight"


class Deberta:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(folder / "tokenizer.json").compile()
        self._file = safe_open(folder / "model.safetensors", framework="numpy")
        self._weights: dict[str, Array] = {
            name.removeprefix("deberta."): self._file.get_tensor(name).astype(np.float32)
            for name in self._file.keys()  # noqa: SIM118  it is no mapping
            if name != _WORDS  # twice the size of all the rest, so its rows are read as needed
        }
        count = sum(name.endswith("query_proj.bias") for name in self._weights)
        self._layers = [f"encoder.layer.{number}" for number in range(count)]
        distances = self._normal(self._weights["encoder.rel_embeddings.weight"], "encoder")
        self._buckets = len(distances) // 2
        self._distances = {
            layer: [self._heads(distances, layer, role) for role in ("query", "key")]
            for layer in self._layers
        }

    def classify(self, first: str, second: str) -> list[float] | None:
        """A probability for each label. None if the two are too long to be read whole."""
        pair, table = (first, second), self._file.get_slice(_WORDS)
        ids = self._tokenizer.encode(pair, encode_special_tokens=True, truncation=None).ids
        if len(ids) > MOST_TOKENS:
            return None
        rows = np.concatenate([table[token : token + 1] for token in map(int, ids)])
        state, apart = self._normal(rows.astype(np.float32), "embeddings"), self._apart(len(ids))
        for layer in self._layers:
            heard = self._dense(
                self._attend(state, apart, layer), f"{layer}.attention.output.dense"
            )
            state = self._normal(state + heard, f"{layer}.attention.output")
            wide = _gelu(self._dense(state, f"{layer}.intermediate.dense"))
            state = self._normal(
                state + self._dense(wide, f"{layer}.output.dense"), f"{layer}.output"
            )
        pooled = _gelu(self._dense(state[0], "pooler.dense"))
        return _softmax(self._dense(pooled, "classifier")).tolist()

    def _apart(self, length: int) -> NDArray[np.intp]:
        """The bucket of each two tokens' distance: exact when near, and logarithmic beyond."""
        places, near = np.arange(length), self._buckets // 2
        apart = places[:, None] - places
        far = np.log(np.maximum(abs(apart), near) / near) / math.log((MOST_TOKENS - 1) / near)
        bucket = np.sign(apart) * (np.ceil(far * (near - 1)) + near)
        return np.where(abs(apart) <= near, apart, bucket).astype(np.intp) + self._buckets

    def _attend(self, state: Array, apart: NDArray[np.intp], layer: str) -> Array:
        """Word to word, word to distance, and distance to word."""
        query, key, value = (self._heads(state, layer, role) for role in ("query", "key", "value"))
        used, places = slice(apart.min(), apart.max() + 1), np.arange(len(state))
        asking, answering = (table[:, used].mT for table in self._distances[layer])
        scores = query @ key.mT
        scores += (query @ answering)[:, places[:, None], apart - used.start]
        scores += (key @ asking)[:, places, apart - used.start]
        heard = _softmax(scores / math.sqrt(3 * HEAD)) @ value
        return heard.swapaxes(0, 1).reshape(state.shape)

    def _heads(self, state: Array, layer: str, role: str) -> Array:
        projected = self._dense(state, f"{layer}.attention.self.{role}_proj")
        return projected.reshape(len(state), -1, HEAD).swapaxes(0, 1)

    def _dense(self, state: Array, name: str) -> Array:
        return state @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _normal(self, state: Array, part: str) -> Array:
        scale, shift = (self._weights[f"{part}.LayerNorm.{name}"] for name in ("weight", "bias"))
        centred = state - state.mean(-1, keepdims=True)
        return centred / np.sqrt(centred.var(-1, keepdims=True) + 1e-7) * scale + shift


def _gelu(x: Array) -> Array:
    return x * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x * x * x))) / 2


def _softmax(x: Array) -> Array:
    raised = np.exp(x - x.max(-1, keepdims=True))
    return raised / raised.sum(-1, keepdims=True)
