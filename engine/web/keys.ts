import type { Canvas } from "./bindings.ts";

const punctuation: Record<string, string> = {
  Quote: "'",
  Comma: ",",
  Minus: "-",
  Period: ".",
  Slash: "/",
  Semicolon: ";",
  Equal: "=",
  BracketLeft: "[",
  Backslash: "\\",
  BracketRight: "]",
  Backquote: "`",
};

const renamed: Record<string, string> = {
  PageUp: "page_up",
  PageDown: "page_down",
  NumpadDecimal: "keypad_point",
  NumpadMultiply: "keypad_times",
  NumpadSubtract: "keypad_minus",
  NumpadAdd: "keypad_plus",
  ShiftLeft: "left_shift",
  ShiftRight: "right_shift",
  ControlLeft: "left_ctrl",
  ControlRight: "right_ctrl",
  AltLeft: "left_alt",
  AltRight: "right_alt",
};

/** The name in engine/input/control.hpp of the key in that place. */
function controlOf(code: string): string {
  const plain = code.replace(/^(Key|Digit|Arrow)/, "").replace("Numpad", "keypad_");
  return punctuation[code] ?? renamed[code] ?? plain.toLowerCase();
}

function isTyped(event: KeyboardEvent): boolean {
  return [...event.key].length === 1;
}

/** What is printed on a character's key, where the event shows that. */
function characterOn(event: KeyboardEvent): string {
  const plain = !event.shiftKey && !event.altKey && !event.getModifierState("AltGraph");
  const printed = /^(Key|Digit)/.test(event.code) || event.code in punctuation;
  return plain && printed && isTyped(event) ? event.key.toLowerCase() : "";
}

/** Shift+Tab is the keyboard's way out of the canvas. */
function isTheBrowsers(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey || event.code === "F5" || leaves(event);
}

function leaves(event: KeyboardEvent): boolean {
  return event.code === "Tab" && event.shiftKey;
}

export function listenToKeys(element: HTMLElement, canvas: Canvas, claims: (event: KeyboardEvent) => boolean): void {
  const held = new Set<string>();
  const pass = (event: KeyboardEvent, code: string, down: boolean): void => {
    const character = down ? characterOn(event) : "";
    canvas.press(controlOf(code), character, down, event.repeat, event.ctrlKey || event.metaKey, event.shiftKey);
    down ? held.add(code) : held.delete(code);
  };

  element.addEventListener("keydown", (event) => {
    if (leaves(event)) return;
    pass(event, event.code, true);
    const shortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (isTyped(event) && !shortcut) canvas.type(event.key);
    // The browser gives up the clipboard's text only in the paste event that follows.
    const pastes = shortcut && event.key.toLowerCase() === "v";
    if (!pastes && (!isTheBrowsers(event) || claims(event))) event.preventDefault();
  });
  element.addEventListener("keyup", (event) => {
    // macOS tells of no key that goes up while Command is down.
    for (const code of event.key === "Meta" ? [...held] : [event.code]) pass(event, code, false);
  });
}
