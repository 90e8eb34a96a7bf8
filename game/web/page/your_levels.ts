import type { StoredFolder } from "../../../engine/web/stored_folder.ts";
import type { Backup } from "./backup.ts";
import type { Game, Library, OwnLevel } from "./bindings.ts";
import { canvas, element, icon, make, onClick, setText } from "./elements.ts";
import { askForName } from "./naming.ts";
import { storageInWords } from "./storage.ts";

/** The dialog that lists the player's own levels, and exports and imports all that is stored. */
export class YourLevels {
  readonly #dialog = element("levels", HTMLDialogElement);

  constructor(
    game: Game,
    private readonly library: Library,
    private readonly folder: StoredFolder,
    backup: Backup,
  ) {
    onClick("new-level", () => this.#askAndOpen("New level", "Create", "My level", (name) => library.create(name)));
    onClick("save-as", () => this.#askAndOpen("Save as", "Save", game.status().name, (name) => library.saveAs(name)));
    onClick("import", () => element("picker", HTMLInputElement).click());
    onClick("export", () => {
      game.keepWork();
      const unsaved = game.hasUnsavedWork() ? " It lacks the changes that you have not saved." : "";
      this.show(`Exported ${backup.export()}.${unsaved}`);
    });
    window.addEventListener("storage", () => this.#dialog.open && this.#list());
  }

  /** `news` says what has just been done. */
  show(news = ""): void {
    setText("levels-news", news);
    this.#list();
    void storageInWords(this.folder).then((words) => setText("storage-words", words));
    if (!this.#dialog.open) this.#dialog.showModal();
    if (news) element("levels-news", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  #list(): void {
    const removed = this.library.removed().map((name, index) => this.#removedRow(name, index));
    const rows = [...removed.reverse(), ...this.library.levels().map((level) => this.#row(level))];
    const list = element("level-list", HTMLElement);
    const hadFocus = list.contains(document.activeElement);
    list.replaceChildren(...rows);
    if (hadFocus) list.querySelector("button")?.focus();
    element("no-levels", HTMLElement).hidden = rows.length > 0;
  }

  #row({ file, name, open }: OwnLevel): HTMLElement {
    const { library } = this;
    const onclick = (): void => {
      const failure = library.open(file);
      failure ? this.#report("open", failure) : this.#leave();
    };
    const rename = (): void =>
      askForName("Rename", "Rename", name, (wanted) => {
        const failure = library.rename(file, wanted);
        this.show();
        return failure;
      });
    return make(
      "li",
      {},
      make("button", { title: file, ariaCurrent: `${open}`, onclick }, make("span", {}, name)),
      iconButton("editor", `Rename ${name}`, rename),
      iconButton("duplicate", `Duplicate ${name}`, () => this.#report("duplicate", library.duplicate(file))),
      iconButton("remove", `Remove ${name}`, () => this.#report("remove", library.remove(file))),
    );
  }

  #removedRow(name: string, index: number): HTMLElement {
    const undo = make("button", { onclick: () => this.#report("bring back", this.library.restore(index)) }, "Undo");
    return make("li", { className: "removed" }, make("span", {}, `Removed ${name}`), undo);
  }

  #report(verb: string, failure: string): void {
    this.show(failure && `Cannot ${verb} the level: ${failure}.`);
  }

  /** Suggests `name`, with a number where that is taken. */
  #askAndOpen(heading: string, verb: string, name: string, create: (name: string) => string): void {
    const taken = this.library.levels().map((level) => level.name);
    let suggestion = name;
    for (let number = 2; taken.includes(suggestion); ++number) suggestion = `${name} ${number}`;
    askForName(heading, verb, suggestion, (wanted) => {
      const failure = create(wanted);
      // Once the question has closed, and given the focus back.
      if (!failure) queueMicrotask(() => this.#leave());
      return failure;
    });
  }

  #leave(): void {
    this.#dialog.close();
    canvas.focus();
  }
}

function iconButton(iconName: string, words: string, onclick: () => void): HTMLElement {
  return make("button", { ariaLabel: words, title: words, onclick }, icon(iconName));
}
