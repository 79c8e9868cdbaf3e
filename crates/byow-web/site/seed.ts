/** A random seed of at most nine digits, which is easy to pass on. */
export function freshSeed(): number {
  const [bits = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return Number(bits % 1_000_000_000n);
}
