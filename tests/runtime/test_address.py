from urllib.parse import quote, unquote, urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edgebgs.errors import SettingError
from edgebgs.runtime.sources.address import Address, scrub

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)
punctuation = st.text("@:/?#%&=;+ []'\\\u00e9x1", max_size=5)
hosts = st.sampled_from(["cam", "cam.lan", "cam.lan:554", "10.0.0.7", "10.0.0.7:8554", "[fe80::1]:80"])
targets = st.sampled_from(["", "/", "/live/0", "/a?channel=1&subtype=0", "/a@b", "/a?mail=me@example.org"])


@seeded
@given(punctuation, punctuation, hosts, targets)
def test_a_typed_password_goes_to_its_host_or_is_refused_and_is_never_shown(middle, end, host, target):
    password = f"QQ{middle}ZZ{end}"
    url = f"rtsp://me:{password}@{host}{target}"
    try:
        address = Address(url)
    except SettingError as error:
        shown = str(error)
    else:
        shown, parts = f"{address} {address!r}", urlsplit(address.reveal())
        assert parts.netloc.rpartition("@")[2] == host
        assert address.reveal_login() == ("me", unquote(password, errors="surrogateescape"))
    shown += scrub(f"No such command '{url}'.")
    assert "QQ" not in shown
    assert "ZZ" not in shown


@seeded
@given(st.text(min_size=1), st.text(), hosts)
def test_any_login_survives_encoding(username, password, host):
    address = Address(f"rtsp://{host}/x", username, password)
    assert address.reveal() == f"rtsp://{quote(username, safe='')}:{quote(password, safe='')}@{host}/x"
    assert Address(address.reveal()).reveal_login() == (username, password)
    assert str(address) == f"rtsp://{host}/x"


@seeded
@given(st.text() | st.text("@:/?#%[].1a="))
def test_any_text_is_an_address_or_a_clear_error(text):
    scrub(text)
    try:
        address = Address(f"http://{text}")
    except SettingError:
        return
    assert Address(address.reveal()).reveal() == address.reveal()


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("RTSP://me:hun@ter2#!@cam/a", "rtsp://cam/a"),
        ("rtsp://me:hun/ter2@cam/a", "rtsp://cam/a"),
        ("rtsp://hunter2@cam/a", "rtsp://cam/a"),
        ("http://cam/a?usr=me&pw=hunter2&channel=1", "http://cam/a?usr=***&pw=***&channel=1"),
        ("http://cam/a?hunter2", "http://cam/a?***"),
        ("http://cam/a?hunter2==", "http://cam/a?***"),
        ("http://cam.lan:80/a?x=hun@te;r&2", "http://cam.lan:80/a?x=***&***"),
        ("rtsp://cam/user=me&password=hun/ter2&channel=1.sdp", "rtsp://cam/user=***&password=***&channel=1.sdp"),
        ("rtsp://cam/channel=1_password=hunter2", "rtsp://cam/channel=***"),
    ],
)
def test_what_is_shown(url, shown):
    assert str(Address(url)) == shown
    assert not any(part in scrub(f"Cannot use '{url}'.") for part in ("hun", "ter2"))


@pytest.mark.parametrize("text", ["rtsp:/me:hunter2@cam/a", "me:hunter2@cam", "cam/a.cgi?usr=me&pw=hunter2"])
def test_mistyped_urls_are_scrubbed(text):
    assert "hunter2" not in scrub(f"{text} does not exist.")
    assert "cam" in scrub(text)


def test_other_text_is_left_alone():
    text = "Cannot read rtsp://cam:554/a?channel=1&pw=***: refused at 12:30. Set x=1, or see http://127.0.0.1:8765/."
    assert scrub(text) == text


def test_a_later_at_sign_belongs_to_the_path_or_is_refused():
    assert Address("http://me:pw@10.0.0.7/a?to=x@other/").reveal() == "http://me:pw@10.0.0.7/a?to=x@other/"
    for url in ("http://me:pw@cam/a@other/", "rtsp://me:12/34@cam/a"):
        with pytest.raises(SettingError, match="%40"):
            Address(url)
