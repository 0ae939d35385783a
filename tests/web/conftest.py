import threading

import httpx
import pytest
import uvicorn

from tcmsd.web.app import create_app
from tcmsd.web.server import listen


@pytest.fixture(scope="session")
def address():
    """The real server with the built-in knowledge, on a free loopback port."""
    server = uvicorn.Server(uvicorn.Config(create_app(), log_config=None, ws="none", lifespan="off"))
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        port = listener.getsockname()[1]
        thread.start()
        yield f"http://127.0.0.1:{port}"
        server.should_exit = True
        thread.join(10)


@pytest.fixture(scope="session")
def client(address):
    with httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
        yield client
