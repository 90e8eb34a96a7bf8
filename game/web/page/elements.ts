import type { Tone } from "./bindings.ts";

/** The element of index.html with that id. */
export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

export const canvas = element("canvas", HTMLCanvasElement);

/** Words from a level, a file or a link reach the page by this alone, so they stay text. */
export function setText(id: string, text: string): void {
  const target = element(id, HTMLElement);
  if (target.textContent !== text) target.textContent = text;
}

/** Shows a message over the game until it is dismissed or replaced. */
export function tell(message: string, tone: Tone = "bad"): void {
  const notice = element("notice", HTMLElement);
  setText("notice-words", message);
  notice.dataset.tone = tone;
  notice.hidden = false;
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
