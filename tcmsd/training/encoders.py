"""Open a Hugging Face encoder by name or folder. Code that comes with a model is never run."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import huggingface_hub
import torch
from huggingface_hub import constants as hub_settings
from huggingface_hub.errors import EntryNotFoundError, HFValidationError, RepositoryNotFoundError
from transformers import AutoModel
from transformers.utils import logging as transformers_logging

from tcmsd import store
from tcmsd.errors import TcmsdError, describe_os_error
from tcmsd.files import PathLike
from tcmsd.language import english_or, tr
from tcmsd.notices import inform
from tcmsd.training import layouts

DEFAULT_ENCODER = "google-bert/bert-base-chinese"


@dataclass(frozen=True)
class Encoder:
    model: Any  # a transformers.PreTrainedModel, whose attributes depend on its architecture
    tokenizer: Any

    @property
    def longest(self) -> int:
        """The encoder's maximum sequence length, in tokens."""
        return min(
            self.tokenizer.model_max_length, getattr(self.model.config, "max_position_embeddings", 512)
        )

    def save(self, folder: Path) -> None:
        """Write the files that plain `transformers` opens."""
        with quiet():
            self.model.save_pretrained(folder)
        save_tokenizer(self.tokenizer, folder)


def save_tokenizer(tokenizer: Any, folder: Path) -> None:
    try:
        tokenizer.save_pretrained(folder)
    except Exception as error:  # `tokenizers` reports a full disk as a bare Exception
        raise OSError(getattr(error, "errno", None), str(error)) from error


def load_encoder(name: PathLike, architecture: Any = AutoModel) -> Encoder:
    """The model, in float32, and its tokenizer.

    A name that is in the Hugging Face cache is opened from there, with no request to the network.
    """
    name = str(name)
    store.recover(Path(name).resolve())
    if Path(name).is_dir():
        if (Path(name) / store.MANIFEST).exists():
            store.read_manifest(name, "encoder", "syndrome-model")
        if not layouts.config_file(Path(name)):
            raise TcmsdError("{name} is not an encoder (it has no config.json); check --encoder.", name=name)
        return _open(name, architecture, download=False)
    if _is_cached(name):
        try:
            return _open(name, architecture, download=False)
        except TcmsdError:
            inform("The cached copy of {name} is not whole.", name=name)
    with quiet():
        _check_reachable(name)
    inform("Downloading {name}; this happens once.", name=name)
    return _open(name, architecture, download=True)


@contextmanager
def quiet() -> Iterator[None]:
    """Silence transformers' logging and progress bars, and turn off the hub's telemetry."""
    # Its telemetry makes a request even to open a model that is on this machine.
    silent, hub_settings.HF_HUB_DISABLE_TELEMETRY = hub_settings.HF_HUB_DISABLE_TELEMETRY, True
    verbosity, bars = transformers_logging.get_verbosity(), transformers_logging.is_progress_bar_enabled()
    transformers_logging.set_verbosity(transformers_logging.CRITICAL)
    transformers_logging.disable_progress_bar()
    try:
        yield
    finally:
        hub_settings.HF_HUB_DISABLE_TELEMETRY = silent
        transformers_logging.set_verbosity(verbosity)
        if bars:
            transformers_logging.enable_progress_bar()


def _is_cached(name: str) -> bool:
    not_there = TcmsdError(
        "There is no folder {name}; give --encoder a folder or a Hugging Face name.", name=name
    )
    # runs/pretrianed has the form of a Hugging Face name, but is a mistyped folder.
    if not name.isascii() or ("/" in name and Path(name).parent.is_dir()):
        raise not_there
    try:
        huggingface_hub.utils.validate_repo_id(name)
    except HFValidationError:
        raise not_there from None
    return isinstance(huggingface_hub.try_to_load_from_cache(name, "config.json"), str)


def _check_reachable(name: str) -> None:
    """Fail fast if the model cannot be reached on the hub; transformers would retry for minutes."""
    try:
        huggingface_hub.get_hf_file_metadata(huggingface_hub.hf_hub_url(name, "config.json"), timeout=15)
    except (RepositoryNotFoundError, EntryNotFoundError):
        raise TcmsdError(
            "{name} is neither a folder nor a public model on Hugging Face; check the spelling of --encoder.",
            name=name,
        ) from None
    except Exception as error:  # which ones depends on the hub's HTTP library
        if "CERTIFICATE_VERIFY_FAILED" in str(error):
            raise TcmsdError(
                "The certificate of Hugging Face is not trusted here; "
                "set SSL_CERT_FILE to your network's certificate file."
            ) from error
        raise TcmsdError(
            "The encoder {name} is not on this machine, and Hugging Face cannot be "
            "reached; check the network, set HF_ENDPOINT to a mirror, or give --encoder "
            "a folder that holds a copy.",
            name=name,
        ) from error


def _open(name: str, architecture: Any, download: bool) -> Encoder:
    source = {"local_files_only": not download, "trust_remote_code": False}
    # For a model with no safetensors, transformers would ask the hub to convert it, even from the cache.
    os.environ["DISABLE_SAFETENSORS_CONVERSION"] = "1"
    try:
        with quiet():
            config = layouts.load_config(name, source)
            tokenizer = layouts.load_tokenizer(name, config, source)
            model, report = architecture.from_pretrained(
                name,
                config=config,
                dtype=torch.float32,
                weights_only=True,
                output_loading_info=True,
                **source,
            )
    except MemoryError:
        raise
    except Exception as error:  # a damaged file surfaces as almost any exception
        if isinstance(error, OSError) and error.errno:
            raise TcmsdError(describe_os_error(error, error.filename or name)) from error
        if any(Path(name).glob("*.ckpt*")):
            raise TcmsdError(
                "{name} holds TensorFlow's weights, which cannot be opened; get its PyTorch release.",
                name=name,
            ) from error
        if "trust_remote_code" in str(error):
            raise TcmsdError(
                "{name} needs code of its own, which is never run; choose a BERT-like encoder.", name=name
            ) from None
        if download:
            raise TcmsdError(
                "Downloading {name} failed, perhaps because this network blocks Hugging Face's Xet storage; "
                "set HF_HUB_DISABLE_XET=1 and try again, or give --encoder a folder that holds a copy.",
                name=name,
            ) from error
        cause = str(error).strip().partition("\n")[0].partition(". ")[0][:160]
        raise _unusable(name, english_or(cause, type(error).__name__)) from error
    # transformers fills both of these gaps in silence.
    if len(tokenizer) <= len(tokenizer.all_special_ids):
        raise _unusable(name, tr("it has no vocabulary"))
    if any(part in key for key in report["missing_keys"] for part in ("embeddings.", "attention.")):
        raise _unusable(name, tr("some of its layers have no weights"))
    if len(tokenizer) > model.get_input_embeddings().num_embeddings:
        raise _unusable(name, tr("its vocabulary is larger than its model's"))
    return Encoder(model, tokenizer)


def _unusable(name: str, cause: str) -> TcmsdError:
    return TcmsdError(
        "The encoder {name} cannot be opened ({cause}); copy it again, or choose another --encoder.",
        name=name,
        cause=cause,
    )
