"""Where other devices can reach this server. It reads the interfaces, and contacts nothing."""

import re
from ipaddress import ip_address
from typing import NamedTuple

import ifaddr

# Containers, virtual machines and VPNs have addresses too, but the room is seldom behind them.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|lx[cd]|podman|ppp|tap|u?tun|veth|virbr|wg|zt)"
    r"|tailscale|vbox|virtual|vmnet|vpn|wintun|wireguard",
    re.IGNORECASE,
)


class Listening(NamedTuple):
    """The address and port that the server is bound to."""

    host: str
    port: int

    @property
    def is_everywhere(self) -> bool:
        return ip_address(self.host).is_unspecified

    @property
    def own_origin(self) -> str:
        """How a browser on this computer reaches the server."""
        return self._origin({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host))

    def room_origins(self) -> list[str]:
        """How others may reach a server that listens everywhere, with the likeliest first.

        It is read afresh each time, since a laptop may join the room's network after the start.
        """
        if not self.is_everywhere:
            return []
        found = [
            (bool(_VIRTUAL.search(adapter.nice_name)), address)
            for adapter in ifaddr.get_adapters()
            for each in adapter.ips
            for address in [ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])]
            if address.version == ip_address(self.host).version
            and not (address.is_loopback or address.is_link_local or address.is_unspecified)
        ]
        found.sort(key=lambda each: (each[0], not each[1].is_private))
        return [self._origin(str(address)) for _, address in found]

    def _origin(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def is_own_computer(host: str) -> bool:
    """Whether this name or address leads each device that uses it back to itself."""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
