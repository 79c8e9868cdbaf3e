// A sprite among text, where the terminal has a glyph.

import { blankCanvas, type Sheet } from "./sheet.ts";

const TAG = "byow-sprite";

export function sprite(glyph: string): HTMLElement {
  return Object.assign(document.createElement(TAG), { textContent: glyph });
}

/** The glyph stays inside the picture, for screen readers. One with no sprite stays as it is. */
export function defineSpriteElement(sheet: Sheet): void {
  class Sprite extends HTMLElement {
    connectedCallback(): void {
      const glyph = this.textContent;
      if (!sheet.has(glyph)) return;
      const pen = blankCanvas(sheet.side, sheet.side);
      sheet.drawGlyph(pen, glyph, 0, 0);
      pen.canvas.append(glyph);
      this.replaceChildren(pen.canvas);
    }
  }
  customElements.define(TAG, Sprite);
}
