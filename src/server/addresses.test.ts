import { expect, test } from "vitest";
import { addressesFor } from "./addresses.js";

function hostsFor(addresses, where) {
  const interfaces = { lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }] };
  for (const [name, address] of Object.entries(addresses))
    interfaces[name] = [
      { address: "fe80::1", family: "IPv6", internal: false },
      { address, family: "IPv4", internal: false },
    ];
  return addressesFor({ port: 4561, ...where }, interfaces).forPhones.map((each) => new URL(each).hostname);
}

test.each([
  ["Docker on Linux", { docker0: "172.17.0.1", "br-1a2b": "172.18.0.1", wlp3s0: "192.168.1.20" }],
  ["WSL on Windows", { "vEthernet (WSL)": "172.20.0.1", "Wi-Fi": "192.168.1.20" }],
  ["Hyper-V on Windows", { "vEthernet (Default Switch)": "172.20.0.1", Ethernet: "192.168.1.20" }],
  ["VirtualBox on Windows", { "Ethernet 2": "192.168.56.1", Ethernet: "192.168.1.20" }],
  ["a VPN on macOS", { utun3: "10.8.0.2", en0: "192.168.1.20" }],
  ["Tailscale", { tailscale0: "100.101.1.1", eth0: "192.168.1.20" }],
  ["a cable that leads nowhere", { eth0: "169.254.3.4", wlan0: "192.168.1.20" }],
  ["a public address", { eth0: "203.0.113.5", eth1: "192.168.1.20" }],
  ["a cable as well as Wi-Fi", { eth0: "10.0.0.5", wlan0: "192.168.1.20" }],
])("with %s, the address on the room's network comes first and the others are offered", (_, addresses) => {
  const hosts = hostsFor(addresses);
  expect(hosts[0]).toBe("192.168.1.20");
  expect(hosts.toSorted()).toEqual(Object.values(addresses).sort());
});

test("with no network, only this computer's own address is left", () => {
  expect(hostsFor({})).toEqual(["127.0.0.1"]);
});

test("--host and --url each take the place of the list", () => {
  const addresses = { wlan0: "192.168.1.20" };
  expect(hostsFor(addresses, { host: "::1" })).toEqual(["[::1]"]);
  expect(hostsFor(addresses, { url: "https://party.test/" })).toEqual(["party.test"]);
});
