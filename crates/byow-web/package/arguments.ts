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

export function isObject(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** A file's content. */
export function bytes(name: string, value: unknown, such = "a string or bytes"): Uint8Array {
  if (typeof value === "string") return new TextEncoder().encode(value);
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (!ArrayBuffer.isView(value)) throw new TypeError(`${name} must be ${such}`);
  return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
}

/** A file's content, or else an object's JSON, which must lose nothing of it. */
export function bytesOrJson(name: string, value: unknown): Uint8Array {
  const whole = (field: string, each: unknown): unknown => {
    if (typeof each === "number" && !Number.isFinite(each))
      throw new TypeError(`${name}: \`${field}\` is ${each}`);
    return each instanceof Map ? Object.fromEntries(each) : each instanceof Set ? [...each] : each;
  };
  const content = isObject(value) ? JSON.stringify(value, whole) : value;
  return bytes(name, content, "a string, bytes or an object");
}

export function entries(name: string, value: unknown): [string, unknown][] {
  if (value instanceof Map) return [...value];
  if (!isObject(value)) throw new TypeError(`${name} must be an object or a Map`);
  return Object.entries(value);
}

/** Fails unless each of its fields has one of these names. */
export function requireKnown(options: unknown, ...lists: string[]): void {
  if (!isObject(options)) throw new TypeError("the options must be an object");
  const names = lists.flatMap((list) => list.split(" "));
  const isUnknown = (name: string) => options[name] !== undefined && !names.includes(name);
  const unknown = Object.keys(options).find(isUnknown);
  if (unknown)
    throw new Error(`option \`${unknown}\`: unknown; the options are ${names.join(", ")}`);
}

function dashed(name: string): string {
  return name.replace(/[A-Z]/g, "-$&").toLowerCase();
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
  const given = Object.entries(options).filter(
    ([, value]) => value !== undefined && value !== null,
  );
  return JSON.stringify(given.map(([name, value]) => [dashed(name), String(value)]));
}
