// One settings file and the unsaved edits of it, which outlast the sheet.
import { call, troubleOf, type Trouble } from "../../api/http";
import type { Schemas } from "../../api/types";

export type Field = Schemas["SettingField"];
type File = Schemas["SettingsFile"];
/** The address of a route about the chosen scope. */
export type Route = (rest?: string) => string;

export class Draft {
  file: File;
  /** The form's edits and the JSON editor's are saved apart; the server merges each into what the file holds then. */
  changes = $state.raw<Schemas["SettingChange"][]>([]);
  typed = $state.raw<Schemas["SettingsText"]>();
  trouble = $state.raw<Trouble>();
  saving = $state(false);
  saved = $state(false);

  constructor(file: File) {
    this.file = $state.raw(file);
  }

  get source(): Schemas["SettingsText"] {
    return this.typed ?? { text: this.file.text, base: this.file.text, version: this.file.version };
  }

  changeOf(field: Field) {
    return this.changes.find((change) => change.name === field.name);
  }

  set(field: Field, text: string) {
    const { name, stored } = this.changeOf(field) ?? field;
    const others = this.changes.filter((change) => change.name !== name);
    this.changes = text === field.text ? others : [...others, { name, text, stored }];
    this.saved = false;
  }

  type(text: string) {
    this.typed = text === this.source.base ? undefined : { ...this.source, text };
    this.saved = false;
  }

  discard(json: boolean) {
    if (json) this.typed = undefined;
    else this.changes = [];
    this.trouble = undefined;
  }

  async save(route: Route, json: boolean) {
    const { typed, changes } = this;
    if (this.saving || !(json ? typed : changes.length)) return;
    [this.saving, this.trouble] = [true, undefined];
    try {
      this.file = await call<File>(json ? "PUT" : "PATCH", route(), json ? typed : changes);
      if (!json) this.#rebase(this.changes.filter((change) => !changes.includes(change)));
      else if (this.typed === typed) this.typed = undefined;
      else if (this.typed) this.typed = { text: this.typed.text, base: typed!.text, version: "" };
      this.saved = true;
    } catch (error) {
      const trouble = troubleOf(error);
      this.file = await call<File>("GET", route()).catch(() => this.file);
      // The user has now been shown the other writer's values, so the next save may replace them.
      if (!json && trouble.code === "changed_meanwhile") this.#rebase(this.changes);
      this.trouble = trouble;
    } finally {
      this.saving = false;
    }
  }

  #rebase(changes: Schemas["SettingChange"][]) {
    this.changes = changes.map((change) => {
      const field = this.file.fields.find(({ name }) => name === change.name);
      return field ? { ...change, stored: field.stored } : change;
    });
  }
}

const drafts: Record<string, Draft> = {};

addEventListener("beforeunload", (event) => {
  if (Object.values(drafts).some((draft) => draft.typed || draft.changes.length)) event.preventDefault();
});

export async function openDraft(route: Route) {
  const file = await call<File>("GET", route());
  return Object.assign((drafts[file.path] ??= new Draft(file)), { file, trouble: undefined, saved: false });
}
