export interface Address {
  host: string;
  user: string | null;
  port: string | null;
}

/** Reads `host`, `user@host:port`, `[::1]:22` and the same after `ssh://`. */
export function parseAddress(text: string): Address {
  const [, user, rest = ""] = /^(?:ssh:\/\/)?(?:(.+)@)?(.*)$/s.exec(text.trim()) ?? [];
  const [, bracketed, plain, port] = /^(?:\[(.+)\]|([^:]+))(?::(\d+))?$/.exec(rest) ?? [];
  return { host: bracketed ?? plain ?? rest, user: user ?? null, port: port ?? null };
}

/** The jump host of a `ProxyCommand` that does what `ProxyJump` does, and nothing more. */
export function jumpOfCommand(command: string): string | undefined {
  const words = command.split(/\s+/).filter((word) => !/^(-[qAaxTCv]+|exec)$/.test(word));
  const rest = words.join(" ").replace(/ -W ["']?\[?%h\]?:%p["']?| nc %h %p$/, "");
  const [, early, jump, late] = /^(?:\S*\/)?ssh(?: -p ?(\d+))? ([^\s-]\S*)(?: -p ?(\d+))?$/.exec(rest) ?? [];
  if (!jump || rest === words.join(" ")) return undefined;
  return early || late ? `${jump}:${early ?? late}` : jump;
}
