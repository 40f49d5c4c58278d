/** The program can't start, for a reason that its message tells the user how to fix. */
export class StartupError extends Error {
  override readonly name = "StartupError";
}
