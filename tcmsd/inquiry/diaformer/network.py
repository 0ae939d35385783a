"""The symptom attention framework (the paper's section 3) and its loss."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from tcmsd.inquiry.diaformer.sequences import FIRST_SYMPTOM, IMPLICIT, Batch, attention_mask
from tcmsd.inquiry.dialogues import Answer


def attend(query: Tensor, key: Tensor, value: Tensor, queries: Tensor, keys: Tensor) -> Tensor:
    """softmax(QKᵀ / √d + M) V for (tokens, heads, d), computed only at the pairs where M is 0."""
    scores = (query.index_select(0, queries) * key.index_select(0, keys)).sum(dim=2) / query.shape[2] ** 0.5
    zeros = scores.new_zeros(query.shape[:2])
    peaks = zeros.scatter_reduce(
        0, queries[:, None].expand_as(scores), scores.detach(), "amax", include_self=False
    )
    weights = (scores - peaks.index_select(0, queries)).exp()
    weights = weights / zeros.index_add(0, queries, weights).index_select(0, queries)
    return query.new_zeros(query.shape).index_add_(
        0, queries, weights[:, :, None] * value.index_select(0, keys)
    )


class Block(nn.Module):
    def __init__(self, width: int, heads: int, head_width: int, feed_forward: int, dropout: float):
        super().__init__()
        # The heads have a width of their own, since the paper's 512 doesn't divide by its 6 heads.
        self.heads = (heads, head_width)
        self.attention_norm = nn.LayerNorm(width)
        self.query, self.key, self.value = (nn.Linear(width, heads * head_width) for _ in range(3))
        self.merge_heads = nn.Linear(heads * head_width, width)
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, feed_forward), nn.GELU(), nn.Linear(feed_forward, width)
        )
        self.dropout = nn.Dropout(dropout)

    def forward(self, hidden: Tensor, queries: Tensor, keys: Tensor, first: int = 0) -> Tensor:
        """The new state of the tokens from `first` on. `queries` count from there."""
        normed = self.attention_norm(hidden)
        parts = self.query(normed[first:]), self.key(normed), self.value(normed)
        query, key, value = (part.unflatten(1, self.heads) for part in parts)
        attended = attend(query, key, value, queries, keys).flatten(1)
        hidden = hidden[first:] + self.dropout(self.merge_heads(attended))
        return hidden + self.dropout(self.feed_forward(hidden))


class Network(nn.Module):
    def __init__(
        self,
        symptoms: int,
        diagnoses: int,
        *,
        layers: int,
        width: int,
        heads: int,
        head_width: int,
        feed_forward: int,
        dropout: float,
    ):
        super().__init__()
        # Input representation: symptom, state and type, and no position.
        self.symbols = nn.Embedding(FIRST_SYMPTOM + symptoms, width)
        self.states = nn.Embedding(Answer.UNLISTED + 1, width)
        self.types = nn.Embedding(IMPLICIT + 1, width)
        self.blocks = nn.ModuleList(
            Block(width, heads, head_width, feed_forward, dropout) for _ in range(layers)
        )
        self.norm = nn.LayerNorm(width)
        self.symptom_head = nn.Linear(width, symptoms + 1)  # W_sym; the last class is END
        self.diagnosis_head = nn.Linear(width, diagnoses)  # W_dis
        for module in self.modules():
            if isinstance(module, nn.Embedding | nn.Linear):
                nn.init.normal_(module.weight, std=0.02)
            if isinstance(module, nn.Linear):
                nn.init.zeros_(module.bias)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The symptom logits of each asking token, and the diagnosis logits of each case."""

        def tensor(array: object) -> Tensor:
            return torch.as_tensor(array, device=self.norm.weight.device)

        tokens = batch.tokens
        queries, keys = map(tensor, attention_mask(tokens))
        hidden = self.symbols(tensor(tokens.symbol)) + self.states(tensor(tokens.state))
        hidden = hidden + self.types(tensor(tokens.type))
        *lower, top = self.blocks
        for block in lower:
            hidden = block(hidden, queries, keys)
        # The symptoms' own last states are never read, so the top block skips them.
        cases = int(tokens.case[-1]) + 1
        first = int(batch.asking.min(initial=len(tokens) - cases))
        read = queries >= first
        hidden = self.norm(top(hidden, queries[read] - first, keys[read], first))
        asking = hidden.index_select(0, tensor(batch.asking - first))
        return self.symptom_head(asking), self.diagnosis_head(hidden[-cases:])


def concurrent_softmax_loss(logits: Tensor, targets: Tensor) -> Tensor:
    """The paper's equation 8 for each [S], over its number of labels. With one label it is cross entropy."""
    others = logits.masked_fill(targets, -1e9).logsumexp(dim=1, keepdim=True)  # log Σ (1 - y_j) e^z_j
    minus_log_sigma = functional.softplus(others - logits)  # -log(e^z_i / (Σ + e^z_i))
    return (minus_log_sigma * targets).sum(dim=1) / targets.sum(dim=1)
