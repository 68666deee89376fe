import pytest

from tools import browser


@pytest.mark.parametrize(
    "place",
    ["Applications/Google Chrome.app/Contents/MacOS/Google Chrome", "Google/Chrome/Application/chrome.exe"],
)
def test_chrome_is_found_where_its_installer_puts_it(tmp_path, monkeypatch, place):
    monkeypatch.delenv("CHROMIUM", raising=False)
    for variable in ("PATH", "HOME", "USERPROFILE", "LOCALAPPDATA"):
        monkeypatch.setenv(variable, str(tmp_path))
    own = [path for path in browser.usual_places() if path.is_relative_to(tmp_path)]
    monkeypatch.setattr(browser, "usual_places", lambda: own)  # this computer may have a real Chrome
    assert browser.find_chromium() is None
    (tmp_path / place).parent.mkdir(parents=True)
    (tmp_path / place).touch(mode=0o755)
    assert browser.find_chromium() == str(tmp_path / place)
