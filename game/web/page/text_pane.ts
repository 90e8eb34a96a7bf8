import { defaultKeymap } from "@codemirror/commands";
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Game, LevelPane, Problem, Status } from "./bindings.ts";
import { canvas, element, make, setText } from "./elements.ts";
import { tell } from "./notice.ts";

/** In milliseconds. A pause this long in the typing saves. */
const pause = 200;

/** The level's TOML beside the game. The game holds the text and its undo history, and this is a view of those. */
export class TextPane {
  readonly #pane = element("pane", HTMLElement);
  readonly #view = new EditorView({ parent: element("text", HTMLElement) });
  #name = "";
  #revision: number | undefined;
  /** The timer for typing that the game has yet to be given. */
  #timer: number | undefined;

  constructor(
    private readonly game: Game,
    private readonly level: LevelPane,
  ) {
    // Before anything else can change the level, or open another.
    for (const type of ["pointerdown", "drop", "hashchange", "visibilitychange", "storage"]) {
      window.addEventListener(type, () => this.flush(), { capture: true });
    }
    this.#pane.addEventListener("focusout", () => this.flush());
  }

  toggle(): void {
    this.#pane.hidden = !document.body.classList.toggle("writing");
    if (this.#pane.hidden) return;
    this.follow(this.game.status());
    // On a phone, that would bring the keyboard up over the text.
    if (!document.body.classList.contains("touch")) this.#view.focus();
  }

  /** Gives the game what has been typed, which it saves. */
  flush(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#tellOfSave(this.level.type(this.#view.state.doc.toString()));
  }

  follow(status: Status): void {
    if (this.#pane.hidden) return;
    const { words, tone } = this.level.verdict();
    setText("verdict", words);
    element("verdict", HTMLElement).dataset.tone = tone;
    setText("pane-hint", hintFor(status));
    if (status.revision === this.#revision || this.#timer !== undefined) return;
    this.#revision = status.revision;
    this.#showText(status.arcade);
    this.#showProblems(this.level.problems());
  }

  #showText(readOnly: boolean): void {
    const { name } = this.game.levelFile();
    const { state } = this.#view;
    const text = state.toText(this.level.text());
    if (!this.#name || readOnly !== state.readOnly || (name !== this.#name && !text.eq(state.doc))) {
      this.#view.setState(this.#stateOf(text, readOnly));
    } else if (!text.eq(state.doc)) {
      const changes = difference(state.doc.toString(), text.toString());
      const selection = { anchor: changes.from + changes.insert.length };
      this.#view.dispatch({ changes, selection, scrollIntoView: true, userEvent: "reload" });
    }
    this.#name = name;
    setText("pane-name", name);
  }

  /** A key's command that has the game change or save the text. */
  #command(run: () => string): () => boolean {
    return () => {
      this.flush();
      if (!this.#view.state.readOnly) this.#tellOfSave(run());
      this.follow(this.game.status());
      return true;
    };
  }

  #tellOfSave(failure: string): void {
    if (failure) tell(`Cannot save the level: ${failure}. Download it to keep it.`, { lasts: (now) => now.unsaved });
  }

  #showProblems(problems: Problem[]): void {
    const { state } = this.#view;
    const marks = problems.map((problem) => placed(problem, state.doc));
    this.#view.dispatch(setDiagnostics(state, marks));
    const rows = problems.map((problem) => {
      const onclick = (): void => {
        const anchor = placed(problem, this.#view.state.doc).from;
        this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
        this.#view.focus();
      };
      return make("button", { className: problem.severity, onclick }, `Line ${problem.line}: ${problem.message}`);
    });
    element("problems", HTMLElement).replaceChildren(...rows);
  }

  #stateOf(doc: Text, readOnly: boolean): EditorState {
    const toGame = (): boolean => {
      canvas.focus();
      return true;
    };
    const undo = this.#command(() => this.level.undo());
    const redo = this.#command(() => this.level.redo());
    return EditorState.create({
      doc,
      extensions: [
        lineNumbers(),
        lintGutter(),
        highlightActiveLine(),
        EditorState.readOnly.of(readOnly),
        keymap.of([
          { key: "Escape", run: toGame },
          { key: "Mod-s", run: this.#command(() => this.level.save()) },
          { key: "Mod-z", run: undo, shift: redo },
          { key: "Mod-y", run: redo },
          ...defaultKeymap,
        ]),
        // The browser's own Undo and Redo, as in a phone's menu.
        EditorView.domEventHandlers({
          beforeinput: ({ inputType }) =>
            inputType === "historyUndo" ? undo() : inputType === "historyRedo" && redo(),
        }),
        StreamLanguage.define(toml),
        syntaxHighlighting(classHighlighter),
        EditorView.lineWrapping,
        EditorView.darkTheme.of(true),
        EditorView.contentAttributes.of({ "aria-label": "The level's text" }),
        EditorView.updateListener.of((update) => {
          if (!update.docChanged || update.transactions.some((change) => change.isUserEvent("reload"))) return;
          clearTimeout(this.#timer);
          this.#timer = window.setTimeout(() => this.flush(), pause);
        }),
      ],
    });
  }
}

function hintFor({ arcade, unsaved, own }: Status): string {
  if (arcade) return "Read only during a run";
  if (unsaved) return "Not saved";
  return own ? "Saved as you type" : "Typing makes your own copy";
}

/** The one stretch that differs, so that the cursor can go to what an undo or the editor has changed. */
function difference(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) ++head;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) ++tail;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

/** The game counts code points, and CodeMirror UTF-16 units. */
function placed({ line, column, length, severity, message }: Problem, doc: Text): Diagnostic {
  const { from, text } = doc.line(Math.min(line, doc.lines));
  const after = (count: number): number => from + [...text].slice(0, count).join("").length;
  return { from: after(column - 1), to: after(column - 1 + length), severity, message };
}
