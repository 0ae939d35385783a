"""Where training runs: CUDA, MPS or the CPU, in one process or in several under `torchrun`."""

import atexit
import os

import torch
from accelerate import Accelerator
from accelerate.utils import DistributedDataParallelKwargs


def accelerator() -> Accelerator:
    """The best device here. Accelerate's ACCELERATE_USE_CPU and ACCELERATE_MIXED_PRECISION override it."""
    forced_cpu = os.environ.get("ACCELERATE_USE_CPU", "").lower() in ("1", "true", "yes")
    cuda = torch.cuda.is_available() and not forced_cpu
    cpu = forced_cpu or not (cuda or torch.backends.mps.is_available())
    precision = "bf16" if cpu and _cpu_has_bf16() else "no"
    if cuda:
        precision = "bf16" if torch.cuda.is_bf16_supported(including_emulation=False) else "fp16"
    return Accelerator(
        # Without `cpu=True`, the processes of a `torchrun` on CPUs would each train alone.
        cpu=cpu,
        mixed_precision=os.environ.get("ACCELERATE_MIXED_PRECISION", precision),
        gradient_accumulation_steps=1,  # the loop weighs the parts of a batch itself
        kwargs_handlers=[DistributedDataParallelKwargs(broadcast_buffers=False)],
    )


def _cpu_has_bf16() -> bool:
    """Whether the CPU has native bf16, which is about three times as fast. Emulating it is slow."""
    can_tell = hasattr(torch.cpu, "get_capabilities")
    return can_tell and bool(torch.cpu.get_capabilities().get("avx512_bf16"))


@atexit.register
def _close_process_group() -> None:
    if torch.distributed.is_available() and torch.distributed.is_initialized():
        torch.distributed.destroy_process_group()


def device() -> torch.device:
    return accelerator().device
