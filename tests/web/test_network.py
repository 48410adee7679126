import ifaddr
import pytest

from wingroot.web.network import network_address

WIFI = "Intel(R) Wi-Fi 6 AX201 160MHz"
HYPER_V = "Hyper-V Virtual Ethernet Adapter"
# The last adapter of each machine is the one on the room's network.
MACHINES = [
    {"VirtualBox Host-Only Ethernet Adapter": "192.168.56.1", WIFI: "192.168.1.23"},
    {"VirtualBox Host-Only Ethernet Adapter #2": "192.168.99.5", WIFI: "10.0.0.23"},
    {"VMware Virtual Ethernet Adapter for VMnet8": "192.168.40.1", WIFI: "172.20.10.2"},
    {HYPER_V: "172.24.48.1", f"{HYPER_V} #2": "10.0.0.23"},
    {"TAP-Windows Adapter V9": "192.168.200.6", WIFI: "10.0.0.23"},
    {"lo0": "127.0.0.1", "bridge100": "192.168.64.1", "utun4": "192.168.9.2", "en0": "10.0.1.7"},
    {"docker0": "172.17.0.1", "virbr0": "192.168.122.1", "br-8f2a": "192.168.16.1", "wlp3s0": "10.1.2.3"},
    {"tailscale0": "100.101.5.6", "wg0": "192.168.2.2", "eth0": "203.0.113.9"},
    {"unheard-of0": "192.168.77.1", "eth0": "10.0.0.23"},
    {"eth0": "169.254.3.4", "wlan0": "192.168.56.20"},
    {"vboxnet0": "192.168.56.1", "lo": "127.0.0.2", "eth1": "192.168.0.1"},
    {"lo": "127.0.0.1"},
]


@pytest.mark.parametrize("order", [list, reversed])
@pytest.mark.parametrize("machine", MACHINES)
def test_the_address_is_the_real_networks(monkeypatch, machine, order):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(("fe80::1", 0, 1), 64, name), ifaddr.IP(address, 24, name)])
        for name, address in order(machine.items())
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network_address() == list(machine.values())[-1]
