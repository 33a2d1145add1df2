import io
import os
import socket
import subprocess
import sys
from dataclasses import replace

import zxingcpp
from PIL import Image

from narrator.daemon.box.card import card_page
from narrator.daemon.box.machine import box_in
from narrator.words.language import built_in_languages
from tests.support import browser
from tests.support.box import SETTINGS, PretendBox

NAME, PASSWORD = '<b>Дом</b> "$x"; é:\\', "  a,b;&amp;'$name " + "w" * 45


def card(box, *arguments):
    command = [sys.executable, "-m", "narrator", "card", *arguments]
    return subprocess.run(command, env=os.environ | box.environment, capture_output=True, text=True)


async def codes_on(page):
    picture = Image.open(io.BytesIO(await page.screenshot(full_page=True)))
    return {code.text for code in zxingcpp.read_barcodes(picture, zxingcpp.BarcodeFormat.QRCode)}


async def test_the_card_scans_keeps_names_as_text_and_fits_one_sheet_in_each_language(tmp_path):
    file = tmp_path / "card.html"
    box = PretendBox(tmp_path, wifi_name=NAME, password=PASSWORD)
    assert card(box, file, "--language", "ru").returncode == 0
    async with browser.chromium() as chromium:
        page = (await browser.Screen.open(chromium, file.as_uri(), 794, 1123)).page
        assert await codes_on(page) == {
            r"""WIFI:T:WPA;S:<b>Дом</b> \"$x\"\; é\:\\;P:  a\,b\;&amp\;'$name """ + "w" * 45 + ";;",
            "http://10.42.0.1:8642/?code=BQXZ",
            f"http://{socket.gethostname().partition('.')[0]}.local:8642/?code=BQXZ",
        }
        assert (await page.locator("code").all_inner_texts())[:2] == [NAME, PASSWORD]
        assert "выключите мобильный интернет" in await page.inner_text("body")
        for language in built_in_languages():
            await page.set_content(card_page(box_in(tmp_path).settings, "pi", language))
            assert (await page.pdf(format="Letter")).count(b"/Type /Page\n") == 1
        await page.set_content(card_page(replace(SETTINGS, own_wifi_only=True), "pi", language))
        assert len(await codes_on(page)) == 2


def test_a_file_that_cannot_be_the_card_is_refused(tmp_path):
    box = PretendBox(tmp_path)
    for file, cause in (("card.pdf", "must end in .html"), ("missing/card.html", "Can't write")):
        run = card(box, tmp_path / file)
        assert run.returncode == 2 and cause in run.stderr
        assert not (tmp_path / file).exists()
