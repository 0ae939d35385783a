"""The layouts of older Chinese checkpoints, which predate what transformers' Auto classes look for."""

from pathlib import Path
from typing import Any

from transformers import AutoConfig, AutoTokenizer, BertTokenizer, PreTrainedConfig
from transformers.utils import cached_file

# Google's releases, and those that copy them, have bert_config.json or albert_config_tiny.json.
_CONFIG_NAMES = ("config.json", "*bert_config*.json")


def config_file(folder: Path) -> Path | None:
    return next((path for name in _CONFIG_NAMES for path in sorted(folder.glob(name))), None)


def load_config(name: str, source: dict[str, Any]) -> Any:
    place = str(config_file(Path(name))) if Path(name).is_dir() else name
    values, _ = PreTrainedConfig.get_config_dict(place, local_files_only=source["local_files_only"])
    if "model_type" in values or "auto_map" in values:
        return AutoConfig.from_pretrained(place, **source)
    return AutoConfig.for_model(_model_type(values), **values)


def _model_type(values: dict[str, Any]) -> str:
    if values.keys() & {"num_hidden_groups", "inner_group_num", "ln_type"}:
        return "albert"
    return "electra" if "embedding_size" in values else "bert"


def load_tokenizer(name: str, config: Any, source: dict[str, Any]) -> Any:
    """Load the tokenizer. Chinese ALBERTs and RoBERTas use BERT's vocab.txt in place of their own kind."""
    if config.model_type in ("albert", "roberta") and _has_file(name, "vocab.txt", source):
        return BertTokenizer.from_pretrained(name, **source)
    return AutoTokenizer.from_pretrained(name, config=config, **source)


def _has_file(name: str, file: str, source: dict[str, Any]) -> bool:
    try:
        return bool(cached_file(name, file, local_files_only=source["local_files_only"]))
    except OSError:
        return False
