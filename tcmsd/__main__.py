"""`python -m tcmsd`, which is also how `torchrun -m tcmsd` starts it."""

from tcmsd.cli.main import main

if __name__ == "__main__":
    main()
