/** Bad input. The message starts with the file and the line, where there are any. */
export class ByowError extends Error {
  override name = "ByowError";
  /** Its name among the `files` or the `templates`, or `null` if the fault is in the plan or the map itself. */
  readonly file: string | null;
  /** From 1, or `null` if the fault has no place. */
  readonly line: number | null;
  readonly column: number | null;

  constructor(fault: Pick<ByowError, "message" | "file" | "line" | "column">) {
    // The engine's `room-width` is `roomWidth` here.
    const camel = (name: string) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    super(fault.message.replace(/^option `[a-z-]+`/, camel));
    [this.file, this.line, this.column] = [fault.file, fault.line, fault.column];
  }
}
