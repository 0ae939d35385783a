"""The entry point of `python -m tcmsd` and of `torchrun -m tcmsd`."""

from tcmsd.cli.main import main

if __name__ == "__main__":
    main()
