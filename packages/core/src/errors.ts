export interface Problem {
  /** The argument's name, dotted when nested, as in `connection.port`. Empty for the input as a whole. */
  argument: string;
  message: string;
}

/** Something the user gave us can't be used. Nothing was done with it. */
export class InvalidInputError extends Error {
  override readonly name = "InvalidInputError";
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[] | string, options?: ErrorOptions) {
    const list = typeof problems === "string" ? [{ argument: "", message: problems }] : problems;
    super(list.map(({ argument, message }) => (argument ? `${argument}: ${message}` : message)).join("\n"), options);
    this.problems = list;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
