/** The package's options for some of the command's flags: `room-width` is `roomWidth`. */
export function optionsOf(flags: string[][]): object {
  const camel = (name: string) => name.replace(/-(.)/g, (_, first: string) => first.toUpperCase());
  return Object.fromEntries(flags.map(([name = "", value]) => [camel(name), value]));
}
