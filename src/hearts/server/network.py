"""Where the server listens, and the addresses at which it is found."""

import errno
import ipaddress
import socket
import sys
from contextlib import suppress
from urllib.parse import urlsplit

from hearts.core.errors import printable, refusal, shown
from hearts.server.settings import DEFAULT_PORT

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"

_NEARBY_PORTS = 20


def listen(host: str, port: int | None) -> socket.socket:
    """With no port it takes the usual one or the next that is free, so a bookmark tends to last."""
    choices = [*range(DEFAULT_PORT, DEFAULT_PORT + _NEARBY_PORTS), 0] if port is None else [port]
    try:
        found = socket.getaddrinfo(host, 0, type=socket.SOCK_STREAM)
    except (OSError, ValueError):
        raise refusal("serve.bad-host", value=shown(host)) from None
    family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    for choice in choices:
        try:
            _check_overlap(str(address[0]), choice)
            return _bound(family, str(address[0]), choice, listening=True)
        except OSError as error:
            if choice != choices[-1]:
                continue
            if error.errno == errno.EADDRINUSE:
                raise refusal("serve.port-taken", port=choice) from None
            cause = printable(error.strerror or str(error))
            where = {"host": shown(host), "port": str(choice)}
            raise refusal("serve.cannot-listen", cause=cause, **where) from None
    raise AssertionError


def _check_overlap(address: str, port: int) -> None:
    """Windows and macOS let one program have a port on every address and another have it on one.

    The second then gets that address's visitors. Linux refuses the pair by itself.
    """
    if sys.platform == "linux" or not port:
        return
    is_everywhere = ipaddress.ip_address(address).is_unspecified
    for other in (LOOPBACK, EVERYWHERE, _own_address()) if is_everywhere else (EVERYWHERE,):
        try:
            _bound(socket.AF_INET, other, port, listening=False).close()
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise


def _bound(
    family: socket.AddressFamily, address: str, port: int, *, listening: bool
) -> socket.socket:
    # asyncio turns off Nagle's delay only on sockets that name TCP as their protocol.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if sys.platform != "win32":  # where it would let two servers share a port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if address == "::":
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind((address, port))
        if listening:
            listener.listen(2048)
    except OSError:
        listener.close()
        raise
    return listener


def local_url(listener: socket.socket) -> str:
    """Returns the address for a browser on this computer."""
    host, port = listener.getsockname()[:2]
    return _url(LOOPBACK if ipaddress.ip_address(host).is_unspecified else host, port)


def lan_url(listener: socket.socket) -> str | None:
    """Returns the address for other devices, or None on loopback."""
    host, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(host)
    if address.is_loopback:
        return None
    return _url(_own_address() if address.is_unspecified else host, port)


def _own_address() -> str:
    # Connecting a UDP socket sends nothing: it only asks which interface leads out.
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    name = socket.gethostname()
    with suppress(OSError):
        for address in socket.gethostbyname_ex(name)[2]:
            if not ipaddress.ip_address(address).is_loopback:
                return address
    return f"{name.partition('.')[0].lower()}.local"


def read_public_url(text: str) -> str:
    """Returns the origin, spelled as a browser spells it."""
    try:
        parts = urlsplit(text.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise refusal("serve.bad-public-url", value=shown(text)) from None
    extras = parts.path.strip("/") or parts.query or parts.fragment or parts.username
    is_name = host and all(letter.isalnum() or letter in "-_.:" for letter in host)
    if parts.scheme not in ("http", "https") or extras or not is_name:
        raise refusal("serve.bad-public-url", value=shown(text))
    usual = 443 if parts.scheme == "https" else 80
    return _url(host, None if port == usual else port, parts.scheme)


def read_proxy(text: str) -> str:
    try:
        network = ipaddress.ip_network(text.strip(), strict=False)
    except ValueError:
        raise refusal("serve.bad-proxy", value=shown(text)) from None
    return str(network)


def _url(host: str, port: int | None, scheme: str = "http") -> str:
    name = f"[{host}]" if ":" in host else host
    return f"{scheme}://{name}:{port}" if port else f"{scheme}://{name}"
