"""Where the game listens for phones. Nothing here sends anything to the network."""

import socket
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

from rummikub_tui.engine.errors import BadInput

# The likeliest first: home routers hand out 192.168, and containers take 172.
HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
ANY_FREE_PORT = 0
PORTS = range(65536)


class Address(NamedTuple):
    """One of this machine's addresses, and a port on it."""

    host: str
    port: int = ANY_FREE_PORT


def home_addresses() -> dict[Address, str]:
    """Return this machine's private addresses, the likeliest first, each with the name of its interface."""
    found = [
        (ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # IPv6 addresses are tuples, and too long to type
    ]
    return {
        Address(host): name
        for network in HOME_NETWORKS
        for host, name in found
        if IPv4Address(host) in network
    }


def parse_address(text: str) -> Address:
    """Read `192.168.1.20` or `192.168.1.20:8000`. An address that the internet could reach is refused."""
    host, colon, port = text.strip().partition(":")
    try:
        ip, number = IPv4Address(host), int(port) if colon else ANY_FREE_PORT
    except ValueError:
        raise BadInput(
            'Cannot read the address "{text}". Write it like 192.168.1.20 or 192.168.1.20:8000.', text=text
        ) from None
    if number not in PORTS:
        raise BadInput("There is no port {port}. The highest is {most}.", port=number, most=PORTS[-1])
    if ip.is_global or ip.is_unspecified or ip.is_multicast or ip.is_reserved:
        raise BadInput(
            "{host} is not a private address. Name this machine's address on your home network.", host=host
        )
    return Address(host, number)


def listen(address: Address) -> socket.socket:
    """Open the port, or raise `BadInput` with the reason why it cannot be opened."""
    try:
        return socket.create_server(address)
    except OSError:
        if address.port == ANY_FREE_PORT:
            raise BadInput("{host} is not an address of this machine.", host=address.host) from None
        raise BadInput(
            "Cannot listen on {host}:{port}. Check that the address is this machine's, and the port free.",
            host=address.host,
            port=address.port,
        ) from None
