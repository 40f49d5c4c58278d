import { BlockList, isIPv6 } from "node:net";

const linkLocal = new BlockList();
linkLocal.addSubnet("169.254.0.0", 16);
linkLocal.addSubnet("fe80::", 10, "ipv6");
// Metadata services that lie outside those ranges: AWS over IPv6, and Alibaba Cloud.
linkLocal.addAddress("fd00:ec2::254", "ipv6");
linkLocal.addAddress("100.100.100.200");

/** Whether an IP address is one where a cloud serves a machine's own credentials. */
export function isLinkLocal(ip: string): boolean {
  return linkLocal.check(ip, isIPv6(ip) ? "ipv6" : "ipv4");
}
