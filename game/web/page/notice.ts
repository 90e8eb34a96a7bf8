import type { Game, Status, Tone } from "./bindings.ts";
import { element, onClick, setText } from "./elements.ts";

export interface NoticeOptions {
  tone?: Tone;
  /** Whether its cause is still there. Without this, it stays for long enough to be read. */
  lasts?: (status: Status) => boolean;
  offer?: { label: string; act(): void };
}

const charactersReadPerSecond = 12;

const notice = element("notice", HTMLElement);
let shown: (NoticeOptions & { until: number }) | undefined;

/** Shows a message over the game until it is dismissed or replaced, or its cause has gone. */
export function tell(message: string, options: NoticeOptions = {}): void {
  shown = { ...options, until: performance.now() + 1000 * (3 + message.length / charactersReadPerSecond) };
  setText("notice-words", message);
  setText("notice-offer", options.offer?.label ?? "");
  element("notice-offer", HTMLElement).hidden = !options.offer;
  notice.dataset.tone = options.tone ?? "bad";
  notice.hidden = false;
}

export function dismissNotice(): void {
  shown = undefined;
  notice.hidden = true;
}

/** Once a frame. */
export function followNotice(status: Status): void {
  if (shown && !(shown.lasts?.(status) ?? performance.now() < shown.until)) dismissNotice();
}

/** For a notice that lasts until the level changes, or another opens. */
export function whileUnchanged(game: Game): (status: Status) => boolean {
  const { revision } = game.status();
  return (status) => status.revision === revision;
}

onClick("notice-offer", () => shown?.offer?.act());
