"""Finding the address at which the other devices in the room can reach this machine."""

import re
from ipaddress import IPv4Address, IPv4Network

# Adapters of virtual machines, containers and VPNs. Unix gives short names, and Windows the driver's.
VIRTUAL = re.compile(
    r"^(vboxnet|vmnet|vmenet|vnic|virbr|docker|br-|bridge\d|veth|lx[cd]br|incusbr|mpqemubr|podman|cni"
    r"|u?tun|tap|wg|zt|feth|ppp|ipsec)"
    r"|virtual|vmware|hyper-v|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|loopback",
    re.IGNORECASE,
)
# Where VirtualBox, Windows' hotspot, libvirt and Docker put themselves, whatever the adapter is called.
USUALLY_VIRTUAL = [
    IPv4Network(each) for each in ("192.168.56.0/24", "192.168.137.0/24", "192.168.122.0/24", "172.17.0.0/16")
]
HOME = IPv4Network("192.168.0.0/16")


def _drawbacks(adapter: str, address: IPv4Address) -> tuple[bool, ...]:
    """Reasons to think that guests cannot reach an address, the weightiest first."""
    return (
        any(address in network for network in USUALLY_VIRTUAL),
        bool(VIRTUAL.search(adapter)),
        # A machine is the first address of the networks that it makes itself. On a real one, the router is.
        address.packed[-1] == 1,
        not address.is_private,
        address not in HOME,
    )


def network_address() -> str:
    """The likeliest of this machine's own addresses. Nothing is sent to find it."""
    import ifaddr

    found = [
        (adapter.nice_name, IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    usable = [
        (name, address) for name, address in found if not (address.is_loopback or address.is_link_local)
    ]
    return str(min(usable, key=lambda each: _drawbacks(*each))[1]) if usable else "127.0.0.1"
