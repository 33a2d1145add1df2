"""What the pages do about a phone's own rules on sound and sleep."""

import pytest

from tests.support.browser import until

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_the_laptop_speaks_while_the_tables_sound_is_interrupted(serve):
    room, relayed = await serve(settings={"table_sound": True}), []
    room.companion.table_sound.on_change = relayed.append
    table = await room.tv()
    await table.page.evaluate(
        """() => { window.AudioContext = class extends AudioContext {
          constructor(options) { super(options); window.context = this } } }"""
    )
    await table.button("Play the sound here").click()
    await until(lambda: relayed[-1:] == [True])
    await table.page.evaluate("context.suspend()")
    await until(lambda: relayed[-1:] == [False])
    await table.page.mouse.click(5, 5)
    await until(lambda: relayed[-1:] == [True])


@pytest.mark.parametrize(("vendor", "muted"), [("Apple Computer, Inc.", False), ("Google Inc.", True)])
async def test_the_video_that_keeps_a_phone_awake_is_unmuted_only_for_safari(serve, vendor, muted):
    disguise = f"Object.defineProperty(navigator, 'vendor', {{ value: '{vendor}' }})"
    visitor = await (await serve(0)).phone(scripts=[disguise])
    await visitor.join("Ana")
    await visitor.page.wait_for_function("() => document.querySelector('video.awake')?.paused === false")
    assert await visitor.page.evaluate("document.querySelector('video.awake').muted") is muted
