import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Game, Problem, Status } from "./bindings.ts";
import { canvas, element, setText, tell } from "./elements.ts";

/** In milliseconds. A pause this long in the typing saves. */
const pause = 200;

/** The level's TOML beside the game. It follows the level's file, and typing saves that. */
export class TextPane {
  readonly #pane = element("pane", HTMLElement);
  readonly #view = new EditorView({ parent: element("text", HTMLElement) });
  #name = "";
  #revision: number | undefined;
  /** The timer for typing that is not saved yet. */
  #timer: number | undefined;

  constructor(private readonly game: Game) {
    // Before the player can open another level.
    for (const type of ["pointerdown", "drop", "hashchange", "visibilitychange"]) {
      window.addEventListener(type, () => this.save(), { capture: true });
    }
    this.#pane.addEventListener("focusout", () => this.save());
  }

  toggle(): void {
    this.#pane.hidden = !document.body.classList.toggle("writing");
    if (this.#pane.hidden) return;
    this.follow(this.game.status());
    // On a phone, that would bring the keyboard up over the text.
    if (!document.body.classList.contains("touch")) this.#view.focus();
  }

  save(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const text = this.#view.state.doc.toString();
    const failure = text !== this.game.levelText() && this.game.writeLevelText(text);
    if (failure) tell(`Cannot save the level: ${failure}.`);
  }

  follow(status: Status): void {
    if (this.#pane.hidden) return;
    const { words, tone } = this.game.verdict();
    setText("verdict", words);
    element("verdict", HTMLElement).dataset.tone = tone;
    setText("pane-hint", status.own ? "Saved as you type" : "Typing makes your own copy");
    if (status.revision === this.#revision || this.#timer !== undefined) return;
    this.#revision = status.revision;
    this.#showFile();
    this.#showProblems(this.game.problems());
  }

  #showFile(): void {
    const { name } = this.game.levelFile();
    const { doc } = this.#view.state;
    const text = this.#view.state.toText(this.game.levelText());
    if (name === this.#name && !text.eq(doc)) {
      this.#view.dispatch({ changes: { from: 0, to: doc.length, insert: text }, userEvent: "reload" });
    } else if (!text.eq(doc) || !this.#name) {
      // Undo must not bring another level's text into this one.
      this.#view.setState(this.#stateOf(text));
    }
    this.#name = name;
    setText("pane-name", name);
  }

  #showProblems(problems: Problem[]): void {
    const { state } = this.#view;
    this.#view.dispatch(
      setDiagnostics(
        state,
        problems.map((problem) => placed(problem, state.doc)),
      ),
    );
    const rows = problems.map((problem) => {
      const row = document.createElement("button");
      row.className = problem.severity;
      row.textContent = `Line ${problem.line}: ${problem.message}`;
      row.addEventListener("click", () => {
        this.#view.dispatch({
          selection: { anchor: placed(problem, this.#view.state.doc).from },
          scrollIntoView: true,
        });
        this.#view.focus();
      });
      return row;
    });
    element("problems", HTMLElement).replaceChildren(...rows);
  }

  #stateOf(doc: Text): EditorState {
    const toGame = (): boolean => {
      canvas.focus();
      return true;
    };
    return EditorState.create({
      doc,
      extensions: [
        lineNumbers(),
        lintGutter(),
        highlightActiveLine(),
        history(),
        keymap.of([{ key: "Escape", run: toGame }, { key: "Mod-s", run: toGame }, ...defaultKeymap, ...historyKeymap]),
        StreamLanguage.define(toml),
        syntaxHighlighting(classHighlighter),
        EditorView.lineWrapping,
        EditorView.darkTheme.of(true),
        EditorView.contentAttributes.of({ "aria-label": "The level's text" }),
        EditorView.updateListener.of((update) => {
          if (!update.docChanged || update.transactions.some((change) => change.isUserEvent("reload"))) return;
          clearTimeout(this.#timer);
          this.#timer = window.setTimeout(() => this.save(), pause);
        }),
      ],
    });
  }
}

/** The game counts code points, and CodeMirror UTF-16 units. */
function placed({ line, column, length, severity, message }: Problem, doc: Text): Diagnostic {
  const { from, text } = doc.line(Math.min(line, doc.lines));
  const after = (count: number): number => from + [...text].slice(0, count).join("").length;
  return { from: after(column - 1), to: after(column - 1 + length), severity, message };
}
