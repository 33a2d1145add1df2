import aiohttp
import pytest_asyncio

from tests.support.browser import HOST, Phone, Screen, chromium
from tests.web_companion.canned import CODE, serving

# One event loop a module, so that its tests can share a browser.
fixture = pytest_asyncio.fixture(loop_scope="module")


@pytest_asyncio.fixture(loop_scope="module", scope="module")
async def browser():
    async with chromium() as launched:
        yield launched


@fixture
async def room():
    async with serving() as served:
        yield served


@fixture
async def http():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


@fixture
async def visitor(browser, room):
    """A phone that has scanned the QR code."""
    phone = await Phone.open(browser, f"http://{HOST}:{room.port}/?code={CODE}")
    yield phone
    await phone.close()
    assert phone.errors == []


@fixture
async def phone(visitor):
    await visitor.join("Ana")
    return visitor


@fixture
async def table(browser, room):
    screen = await Screen.open(browser, f"http://{HOST}:{room.port}/table?code={CODE}")
    await screen.reaches("lobby")
    yield screen
    await screen.close()
    assert screen.errors == []
