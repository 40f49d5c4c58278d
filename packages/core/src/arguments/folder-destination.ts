import { posix } from "node:path";

/** As in Terraform and rsync, a folder goes inside the destination under its own name, unless it is written as `DIR/` or `DIR/.`. */
export function destinationOfFolder(destination: string, source: { asWritten: string; resolved: string }): string {
  return /(^|\/)\.?$/.test(source.asWritten) ? destination : posix.join(destination, posix.basename(source.resolved));
}
