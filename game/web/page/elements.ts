/** The element of index.html with that id. */
export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

export const canvas = element("canvas", HTMLCanvasElement);

/** Words from a level, a file or a link reach the page only as `textContent`, so they stay text. */
export function setText(id: string, text: string): void {
  const target = element(id, HTMLElement);
  if (target.textContent !== text) target.textContent = text;
}

/** A new element. Children that are strings stay text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElement {
  const made: HTMLElement = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** One of index.html's icons. */
export function icon(name: string): SVGElement {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const use = document.createElementNS(svg.namespaceURI, "use");
  use.setAttribute("href", `#i-${name}`);
  svg.ariaHidden = "true";
  svg.append(use);
  return svg;
}

export function onClick(id: string, act: () => unknown): void {
  element(id, HTMLElement).addEventListener("click", act);
}

/** Covers the game with the reason why it cannot be played. */
export function showCurtain(heading: string, words: string): void {
  setText("curtain-heading", heading);
  setText("curtain-words", words);
  element("progress", HTMLElement).hidden = true;
  element("curtain", HTMLElement).hidden = false;
}

export function liftCurtain(): void {
  element("curtain", HTMLElement).hidden = true;
}
