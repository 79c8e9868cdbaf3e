// The hues of the sprite sheet.

export const VOID = "#0d0c14";
export const STONE = "#9ba6cb";
export const WHITE = "#f6f4ee";
export const RED = "#e8433f";
export const ORANGE = "#ff9433";
export const YELLOW = "#ffd23f";
export const GREEN = "#4fe08a";
export const PINK = "#ff7ac8";
export const BLUE = "#4db8ff";

/** The light that a piece or the door gives off. */
export function glowOf(glyph: string): string {
  if (glyph === "@") return BLUE;
  if ("k+$".includes(glyph)) return YELLOW;
  if ("*%".includes(glyph)) return PINK;
  return /\d/.test(glyph) ? GREEN : RED;
}
