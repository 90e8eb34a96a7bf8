import type { Browser, Canvas } from "./bindings.ts";
import { listenToKeys } from "./keys.ts";
import { listenToPointers } from "./pointers.ts";

export interface StageOptions {
  /** Whether a key that the browser has a use for, such as F5, is the module's just now. */
  claims(event: KeyboardEvent): boolean;
  /** Whether one finger scrolls just now. Otherwise it drags, as a mouse does. */
  fingerScrolls(): boolean;
  afterFrame(): void;
  /** The graphics context has gone, or is back. */
  contextChanged(drawing: boolean): void;
}

/** A canvas that a `Browser` draws on: its size, its frames, its input and its context. */
export class Stage {
  /** The last that was copied or pasted here. */
  clipboardText = "";
  #justPasted = false;
  #canvas: Canvas | undefined;
  #density = 0;

  private constructor(private readonly element: HTMLCanvasElement) {}

  /** Nothing where the browser has no WebGL 2. The element needs an id. */
  static on(element: HTMLCanvasElement): Stage | undefined {
    const context = element.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    return context ? new Stage(element) : undefined;
  }

  /** Runs the module from now on. False where the context cannot draw. */
  run(browser: Browser, options: StageOptions): boolean {
    const selector = `#${this.element.id}`;
    if (!browser.openContext(selector)) return false;
    const canvas = browser.canvas();
    this.#canvas = canvas;
    listenToKeys(this.element, canvas, options.claims);
    listenToPointers(this.element, canvas, options.fingerScrolls);
    this.#listenToPage(browser, canvas);
    this.element.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // This asks to have it restored.
      browser.closeContext();
      options.contextChanged(false);
    });
    this.element.addEventListener("webglcontextrestored", () => {
      options.contextChanged(browser.openContext(selector));
    });

    const frame = (now: number): void => {
      this.#fit(canvas);
      canvas.setFocus(document.hasFocus() && !document.hidden && document.activeElement === this.element);
      browser.frame(now);
      options.afterFrame();
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
    return true;
  }

  // canvas.cpp calls these four.

  setTitle(title: string): void {
    document.title = title;
  }

  setFullScreen(wanted: boolean): void {
    if (!document.fullscreenEnabled || wanted === (document.fullscreenElement !== null)) return;
    // A wish that came from another tab is refused, as it should be.
    (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
  }

  copy(text: string): void {
    this.clipboardText = text;
    navigator.clipboard?.writeText(text).catch(() => {});
  }

  /** Ctrl+V has brought the text already. A button has to ask for it, which the player may refuse. */
  async askForPaste(): Promise<void> {
    if (!this.#justPasted) {
      this.clipboardText = (await navigator.clipboard?.readText().catch(() => "")) || this.clipboardText;
    }
    this.#justPasted = false;
    this.#canvas?.paste(this.clipboardText);
  }

  #listenToPage(browser: Browser, canvas: Canvas): void {
    // A key that goes up elsewhere is never heard of, even if the focus is back by the next frame.
    this.element.addEventListener("blur", () => canvas.setFocus(false));
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) browser.suspend();
    });
    document.addEventListener("paste", (event) => {
      if (document.activeElement !== this.element) return;
      this.clipboardText = event.clipboardData?.getData("text/plain") ?? "";
      this.#justPasted = true;
    });
    this.element.addEventListener("pointerdown", () => {
      this.#justPasted = false;
    });
  }

  /** A new size wipes the canvas, so it is set just before a frame. */
  #fit(canvas: Canvas): void {
    const box = this.element.getBoundingClientRect();
    const width = Math.round(box.width * devicePixelRatio);
    const height = Math.round(box.height * devicePixelRatio);
    if (width === this.element.width && height === this.element.height && devicePixelRatio === this.#density) return;
    this.element.width = width;
    this.element.height = height;
    this.#density = devicePixelRatio;
    canvas.resize(width, height, devicePixelRatio);
  }
}
