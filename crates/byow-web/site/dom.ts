/** Builds elements. Strings become text nodes, so nothing is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** The element of the page with this id. */
export function part<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as Kind;
}

export function download(name: string, content: BlobPart): void {
  const link = element("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // Some browsers read the blob only after asking where to put it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const reducedMotion: MediaQueryList = matchMedia("(prefers-reduced-motion: reduce)");
