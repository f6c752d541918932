"""Who gets in, and what a stranger or a broken client can do. All of it stays on loopback."""

import asyncio
import re
from types import SimpleNamespace

import aiohttp
import pytest

from rummikub_tui.engine.agreements import SetComputer
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.levels import Level
from rummikub_tui.phones import addresses, connection, pairing, server
from rummikub_tui.phones.addresses import Address, home_addresses, listen, parse_address
from tests.phones.support import Client, serving, until
from tests.support import QUICK_DEAL, new_file


@pytest.fixture
async def served():
    async with serving(new_file(deals=[QUICK_DEAL])) as served:
        yield served


def test_only_private_addresses_are_offered_and_the_home_network_first(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "wan": "8.8.8.8",
        "v6": ("::1", 0, 0),
        "wlan0": "192.168.1.20",
    }
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    assert list(home_addresses().items()) == [
        (Address("192.168.1.20"), "wlan0"),
        (Address("172.17.0.1"), "docker0"),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0.0.0.0", "not a private address"),
        ("8.8.8.8:80", "not a private address"),
        ("255.255.255.255", "not a private address"),
        ("my-laptop", "Write it like"),
        ("127.0.0.1:", "Write it like"),
        ("127.0.0.1:70000", "no port 70000"),
    ],
)
def test_an_address_that_will_not_do_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_address(text)


def test_a_port_can_be_named_but_not_taken_twice():
    with listen(parse_address(" 127.0.0.1 ")) as first:
        address = parse_address("{}:{}".format(*first.getsockname()))
        with pytest.raises(BadInput, match="the port free"):
            listen(address)


async def test_codes_and_secrets_are_long_enough_and_never_stored(served, home, caplog):
    caplog.set_level(0)
    served.hub.invite(0)
    code = served.hub.invitation_url.rpartition("/")[2]
    anna = await Client(served.http, served.hub.invitation_url).connect()
    await anna.tap("draw")
    assert len(set(pairing.CODE_LETTERS)) ** len(code) >= 2**40
    assert re.fullmatch("[0-9a-f]{32}", anna.secret)
    kept = caplog.text + "".join(path.read_text("utf-8") for path in home.rglob("*.json*"))
    assert "Anna" in kept
    assert anna.secret not in kept and code not in kept


async def test_a_code_works_once_and_fetching_it_uses_nothing_up(served):
    served.hub.invite(0)
    url = served.hub.invitation_url
    for _ in range(2):
        async with served.http.get(url) as response:
            assert 'id="rack"' in await response.text()
    assert (await Client(served.http, url.lower()).connect()).rack.startswith("k1 k2 k3")
    second = await Client(served.http, url).connect()
    assert [*second.messages[0]] == ["put_out"]


async def test_a_code_works_only_while_it_is_shown(served):
    for next_player in (1, None):
        served.hub.invite(0)
        url = served.hub.invitation_url
        served.hub.invite(next_player)
        assert "does not work" in (await Client(served.http, url).connect()).put_out
    assert not served.hub.players


async def test_wrong_tries_withdraw_the_code(served):
    served.hub.invite(0)
    url = served.hub.invitation_url
    for attempt in range(pairing.WRONG_TRIES):
        assert served.hub.invitation_url == url
        assert (await Client(served.http, f"{served.origin}/æ{attempt}", secret="ø").connect()).put_out
    assert (await Client(served.http, url).connect()).put_out
    assert (await Client(served.http, served.hub.invitation_url).connect()).rack


@pytest.mark.parametrize("asleep", [False, True])
async def test_pairing_anew_puts_the_old_phone_out_and_tells_it(served, asleep):
    old = await served.pair(0)
    if asleep:
        await old.leave()
    new = await served.pair(0)
    if asleep:
        await old.connect()
    await until(lambda: old.put_out)
    assert old.put_out == "Another phone holds this rack now."
    await until(old.reading.done)
    assert new.state["your_turn"] and served.session.phones == {0: True}


async def test_a_second_tab_takes_over_from_the_first(served):
    first = await served.pair(0)
    second = await Client(served.http, f"{served.origin}/", first.secret).connect()
    await until(first.reading.done)
    assert "another tab" in first.put_out
    await second.tap("draw")
    assert len(second.rack_tiles) == 15


async def test_a_seat_that_is_handed_over_loses_its_phone(served):
    bo = await served.pair(1)
    served.session.phase.menu.agree(SetComputer(1, Level.EASY))
    served.session.phase.menu.agree(SetComputer(1, None))
    await until(lambda: bo.put_out)
    assert "left your seat" in (await bo.connect()).put_out


async def test_host_and_origin_are_checked(served):
    for headers in ({"Host": "example.org"}, {"Origin": "http://example.org"}, {"Origin": "null"}):
        async with served.http.get(served.origin, headers=headers) as response:
            assert response.status == 403
    for options in (
        {},
        {"origin": "http://127.0.0.1:1"},
        {"origin": served.origin, "headers": {"Host": "a:1"}},
    ):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await served.http.ws_connect(f"{served.origin}/socket", **options)


async def test_only_the_pages_own_files_are_served_and_they_are_small(served):
    size = 0
    for name in ("words.json", *(file.name for file in server.PAGE.iterdir())):
        async with served.http.get(f"{served.origin}/{name}") as response:
            assert (
                response.status == 200 and "default-src 'self'" in response.headers["Content-Security-Policy"]
            )
            size += len(await response.read())
    assert size < 100_000
    async with served.http.get(f"{served.origin}/..%2Fserver.py") as response:
        assert response.status == 404


async def test_the_port_closes_with_the_match_and_the_phone_is_told(served):
    anna, address = await served.pair(0), served.hub.address
    served.hub.close()
    await served.hub.wait_closed()
    await until(lambda: anna.put_out)
    assert "was closed" in anna.put_out
    with pytest.raises(ConnectionError):
        await asyncio.open_connection(*address)


@pytest.mark.parametrize("junk", ["{", "[]", "[" * 500, '"' + "x" * connection.LONGEST_MESSAGE + '"', b"{}"])
async def test_a_malformed_message_ends_only_its_connection(served, junk):
    anna, bo = await served.pair(0), await served.pair(1)
    await (bo.socket.send_bytes(junk) if isinstance(junk, bytes) else bo.socket.send_str(junk))
    await until(bo.reading.done)
    await anna.tap("draw")
    assert (await bo.connect()).rack


async def test_taps_with_odd_fields_change_nothing(served):
    anna = await served.pair(0)
    await anna.pick("k1")
    before = anna.state
    for odd in (None, -1, 10**30, 1.5, "k1", [], {}):
        for do in ("pick", "to_set", "to_rack", odd):
            await anna.send(do, piece=odd, set=odd, row=odd, column=odd, dragged=odd)
    await anna.pick("k2")
    await anna.tap("pick", piece=anna.rack_tiles[1]["piece"])
    assert anna.state == before


@pytest.mark.parametrize("flood", ["taps", "pings"])
async def test_a_flood_ends_its_connection(served, monkeypatch, flood):
    monkeypatch.setattr(connection, "IN_SECONDS", 60)  # however slow this machine is
    anna, bo = await served.pair(0), await served.pair(1)
    for _ in range(connection.MOST_MESSAGES):
        await (bo.send("nothing") if flood == "taps" else bo.socket.ping())
    await until(bo.reading.done)
    await anna.tap("draw")
    assert len(anna.rack_tiles) == 15


async def test_silent_strangers_crowd_nobody_out(served):
    anna = await served.pair(0)
    strangers = [
        await asyncio.open_connection(*served.hub.address) for _ in range(server.MOST_STRANGERS + 20)
    ]
    await until(lambda: sum(reader.at_eof() or bool(reader.exception()) for reader, _ in strangers) == 20)
    await anna.tap("draw")
    await anna.leave()
    assert len((await anna.connect()).rack_tiles) == 15
    for _, writer in strangers:
        writer.close()


async def test_a_stranger_is_dropped_in_time_and_a_phone_is_not(served, monkeypatch, capsys):
    monkeypatch.setattr(server, "STRANGER_SECONDS", 0.5)
    anna = await served.pair(0)
    for sent in (b"", b"\x00\xff nonsense\r\n\r\n"):
        reader, writer = await asyncio.open_connection(*served.hub.address)
        writer.write(sent)
        await asyncio.gather(reader.read(), return_exceptions=True)
        writer.close()
    await anna.tap("draw")
    assert capsys.readouterr() == ("", "")


async def test_a_phone_that_stops_answering_is_away(served, monkeypatch):
    monkeypatch.setattr(connection, "HEARTBEAT_SECONDS", 0.2)
    served.hub.invite(0)
    code = served.hub.invitation_url.rpartition("/")[2]
    async with served.http.ws_connect(f"{served.origin}/socket", origin=served.origin) as socket:
        await socket.send_json({"code": code, "secret": ""})
        await until(lambda: served.session.phones == {0: True})
        await until(lambda: served.session.phones == {0: False})
    assert served.hub.players == {0}
