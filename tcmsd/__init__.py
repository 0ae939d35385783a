"""Traditional Chinese Medicine syndrome differentiation. `__all__` is the public interface."""

import lazy_loader

from tcmsd.version import __version__ as __version__

# The names in __init__.pyi are imported on first use, so that `tcmsd --help` loads none of them.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
