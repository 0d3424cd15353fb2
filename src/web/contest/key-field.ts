import { element } from "../view/dom.js";
import { loadStored, removeStored, store } from "../view/storage.js";

/** A key that is typed and not submitted, with the stored key that it is to replace. */
interface Unsent {
  readonly typed: string;
  readonly was: string;
}

/** As the server stores it. */
function tidy(key: string): string {
  return key.trim().replace(/\s+/g, " ");
}

/** One puzzle's field of the answer form. What is typed in it outlasts the page until it is stored. */
export class KeyField {
  private readonly was: HTMLInputElement;
  private readonly saveKey: string;
  private unconfirmed: string | undefined;

  constructor(
    readonly input: HTMLInputElement,
    form: HTMLFormElement,
  ) {
    const field = (name: string): HTMLInputElement => form.elements.namedItem(name) as HTMLInputElement;
    const number = Number(input.name.slice("key-".length));
    const edition = field("editions").value.split(" ")[number - 1];
    this.was = field(`was-${number}`);
    this.saveKey = `contest-key ${form.getAttribute("action")} ${field("attempt").value} ${number} ${edition}`;
    const { typed, was } = (loadStored(this.saveKey) ?? {}) as Partial<Unsent>;
    if (typeof typed === "string" && tidy(typed) !== tidy(input.value) && !input.readOnly) {
      // Once another key has been stored, the next Submit must not replace that unasked.
      if (was === this.was.value && !this.isUnsent) input.value = typed;
      else input.after(element("small", {}, `You had also typed ${typed} here, and did not submit it.`));
    }
    this.save();
    input.addEventListener("input", () => this.save());
  }

  get isUnsent(): boolean {
    return tidy(this.input.value) !== this.shown;
  }

  /** Whoever goes back to the old key after a sending that got no answer must replace what that may have stored. */
  private get shown(): string {
    return tidy(this.input.value) === this.was.value ? (this.unconfirmed ?? this.was.value) : this.was.value;
  }

  /** Completes the form's data, and gives a function to call once that is stored. The player may have typed on by then. */
  sending(data: URLSearchParams): () => void {
    const sent = tidy(this.input.value);
    if (!this.isUnsent) return () => {};
    data.set(this.was.name, this.shown);
    if (sent !== this.was.value) this.unconfirmed = sent;
    return () => {
      this.was.value = sent;
      this.unconfirmed = undefined;
      this.save();
    };
  }

  /** An emptied field is not kept, so that reloading the page never prepares to take a key back. */
  private save(): void {
    const typed = this.input.value;
    if (this.isUnsent && tidy(typed) !== "") store(this.saveKey, { typed, was: this.was.value } satisfies Unsent);
    else removeStored(this.saveKey);
  }
}
