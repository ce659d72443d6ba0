"""Desktop WebKit, with a mouse, on a screen of its own."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests.support import skip_for_lack_of

DRIVER = shutil.which("WebKitWebDriver")
BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)


@pytest.fixture
def display():
    if not (DRIVER and BROWSER and shutil.which("Xvfb")):
        skip_for_lack_of("WebKit: apt-get install webkit2gtk-driver xvfb dbus-x11")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1300x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def webkit(display, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.setenv(name, "localhost,127.0.0.1")
    options = WebKitGTKOptions()
    options.binary_location = str(BROWSER)
    options.add_argument("--automation")
    with WebKitGTK(options, WebKitGTKService(DRIVER, env=os.environ | {"DISPLAY": display})) as browser:
        browser.set_window_size(1024, 780)
        yield browser
