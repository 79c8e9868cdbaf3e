// Checks what the types cannot promise of a caller. The engine checks the values.

export function seedText(seed: unknown): string {
  if (typeof seed === "number" && Number.isInteger(seed) && !Number.isSafeInteger(seed)) {
    throw new RangeError(
      `a number cannot hold the seed ${seed} exactly; pass a string or a bigint`,
    );
  }
  if (!["string", "number", "bigint"].includes(typeof seed)) {
    throw new TypeError("a seed is a string, a number or a bigint");
  }
  return String(seed);
}

export function text(name: string, value: unknown): string {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string`);
  return value;
}

/** A file's content. */
export function bytes(name: string, value: unknown): Uint8Array {
  if (typeof value === "string") return new TextEncoder().encode(value);
  if (!ArrayBuffer.isView(value)) throw new TypeError(`${name} must be a string or a Uint8Array`);
  return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
}

export function entries(name: string, value: unknown): [string, unknown][] {
  if (Object.prototype.toString.call(value) !== "[object Object]") {
    throw new TypeError(`${name} must be an object of names and strings`);
  }
  return Object.entries(value as object);
}

/** The JSON of an object's names and strings. */
export function texts(name: string, value: unknown): string {
  const all = entries(name, value);
  return JSON.stringify(all.map(([key, each]) => [key, text(`${name}.${key}`, each)]));
}

export function flag(name: string, value: unknown = false): boolean {
  if (typeof value !== "boolean") throw new TypeError(`${name} must be true or false`);
  return value;
}

export function whole(name: string, value: unknown, least = Number.MIN_SAFE_INTEGER): bigint {
  if (!Number.isSafeInteger(value)) throw new TypeError(`${name} must be a whole number`);
  if ((value as number) < least) throw new RangeError(`${name} must be at least ${least}`);
  return BigInt(value as number);
}

/** The JSON of options as the engine names them: `roomWidth` is `room-width`. */
export function pairs(options: object): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const dashed = (name: string): string => name.replace(/[A-Z]/g, "-$&").toLowerCase();
  return JSON.stringify(given.map(([name, value]) => [dashed(name), String(value)]));
}
