"""The address at which phones reach this computer. It is read from the adapters, so nothing is sent to find it."""

from ipaddress import ip_address

import ifaddr

LOOPBACK = "127.0.0.1"
EVERYWHERE = {"0.0.0.0": LOOPBACK, "::": "::1"}  # each with the address to use on the computer itself
# In the names of adapters that lead to containers, virtual machines and VPNs, where no phone in the hall is.
_VIRTUAL = ("docker", "veth", "br-", "bridge", "virbr", "vmnet", "vmware", "vbox", "virtual", "tun", "tap", "wg", "vpn")


def network_address(host: str) -> str | None:
    """Of a server that listens on `host`; None if only this computer can reach it."""
    if host not in EVERYWHERE:
        return None if is_loopback(host) else host
    candidates = []
    for adapter in ifaddr.get_adapters():
        is_virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for each in adapter.ips:
            address = ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            if address.version == ip_address(host).version and not address.is_loopback and not address.is_link_local:
                candidates.append((is_virtual, not address.is_private, str(address)))
    return min(candidates, key=lambda each: each[:2])[2] if candidates else None


def is_loopback(host: str) -> bool:
    """A name is never looked up: whoever owns it can point it anywhere."""
    try:
        return host == "localhost" or ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return False


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
