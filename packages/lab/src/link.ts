import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export type Direction = "up" | "down";

export interface LinkOptions {
  /** The round trip, half of it in each direction. */
  delayMs?: number;
}

/** A TCP relay on loopback that stands for the network between a controller and a host. */
export interface Link extends AsyncDisposable {
  port: number;
  /** `up` is towards the host. */
  bytes: Record<Direction, number>;
  connections: number;
  /** Sees each piece before it is passed on, and may cut the link. */
  onData?: (direction: Direction) => void;
  /** Resets every connection, and refuses new ones until `restore`. */
  cut(): void;
  /** Resets the controller's side alone, so the host goes on believing in its connections. */
  strand(): void;
  /** Drops all traffic on open connections and tells neither side. */
  silence(): void;
  restore(): void;
}

export async function startLink(hostPort: number, { delayMs = 0 }: LinkOptions = {}): Promise<Link> {
  const pairs = new Set<{ near: Socket; far: Socket; dead: boolean }>();
  let down = false;
  const later = (action: () => void): void => (delayMs ? void setTimeout(action, delayMs / 2) : action());

  const server = createServer({ noDelay: true }, (near) => {
    if (down) return void near.resetAndDestroy();
    link.connections += 1;
    const pair = { near, far: connect({ port: hostPort, host: "127.0.0.1", noDelay: true }), dead: false };
    pairs.add(pair);
    const relay = (from: Socket, to: Socket, direction: Direction): void => {
      from.on("data", (data: Buffer) => {
        link.bytes[direction] += data.length;
        link.onData?.(direction);
        later(() => pair.dead || to.write(data));
      });
      from.on("error", () => from.destroy());
      from.on("close", () => later(() => pair.dead || to.end()));
    };
    // A real connection spends one round trip on TCP's own handshake.
    later(() =>
      later(() => {
        relay(near, pair.far, "up");
        relay(pair.far, near, "down");
      }),
    );
    for (const socket of [near, pair.far]) socket.once("error", () => socket.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const sever = (sides: readonly ("near" | "far")[]): void => {
    for (const pair of pairs) {
      pair.dead = true;
      for (const side of sides) pair[side].destroy();
    }
  };
  const link: Link = {
    port: (server.address() as AddressInfo).port,
    bytes: { up: 0, down: 0 },
    connections: 0,
    cut() {
      down = true;
      sever(["near", "far"]);
    },
    strand: () => sever(["near"]),
    silence: () => sever([]),
    restore() {
      down = false;
    },
    async [Symbol.asyncDispose]() {
      link.cut();
      await server[Symbol.asyncDispose]();
    },
  };
  return link;
}
