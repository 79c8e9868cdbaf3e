/** Bad input. The message starts with the file and the line, where there are any. */
export class ByowError extends Error {
  override name = "ByowError";
  /** Its path among the `files`, or `null` if the fault is in the plan or the map itself. */
  readonly file: string | null;
  /** From 1, or `null` if the fault has no place. */
  readonly line: number | null;
  readonly column: number | null;

  constructor(fault: Pick<ByowError, "message" | "file" | "line" | "column">) {
    super(fault.message);
    [this.file, this.line, this.column] = [fault.file, fault.line, fault.column];
  }
}
