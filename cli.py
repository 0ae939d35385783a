"""Run tcmsd from a checkout: `python cli.py predict ...`."""

from tcmsd.cli.main import main

if __name__ == "__main__":
    main()
