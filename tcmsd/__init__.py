"""Traditional Chinese Medicine syndrome differentiation. `__all__` is the public interface."""

from tcmsd.version import __version__ as __version__
