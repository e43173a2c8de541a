// The box in which a question is typed: Enter, the draft, the limits, and choosing a file.

import { hasTouchKeyboard } from "./page.js";

const ENDS_IN_HANGUL = /\p{Script=Hangul}$/u;
const IME_KEY_CODE = 229;

export class Composer {
  form = document.getElementById("composer");
  field = this.form.querySelector("textarea");
  #picker = this.form.querySelector("[type=file]");
  #draft;
  #isBusy = false;

  constructor(draft, { onSend, onFile, onStop }) {
    this.#draft = draft;
    this.text ||= draft.read() ?? "";
    this.field.addEventListener("input", () => this.#changed());
    addEventListener("resize", () => this.#fit());
    this.#part("stop").addEventListener("click", () => onStop());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#canSend()) onSend(this.text.trim());
    });
    this.#sendOnEnter();
    this.#takeFiles(onFile);
    this.focus();
  }

  get text() {
    return this.field.value;
  }

  set text(text) {
    this.field.value = text;
    this.#changed();
  }

  /** While an answer is being written, Stop takes the place of Send. */
  set isBusy(isBusy) {
    const [shown, hidden] = (isBusy ? ["stop", "send"] : ["send", "stop"]).map((name) => this.#part(name));
    const hadFocus = document.activeElement === hidden;
    [shown.hidden, hidden.hidden] = [false, true];
    if (hadFocus) this.focus();
    if (this.#isBusy && !isBusy && this.#part("problem").textContent === this.field.dataset.busy) this.complain("");
    this.#isBusy = isBusy;
  }

  clear() {
    // Ends any composition, which would bring its syllable back, and gives the screen to the answer.
    if (hasTouchKeyboard()) this.field.blur();
    this.text = "";
  }

  focus() {
    if (!hasTouchKeyboard()) this.field.focus({ preventScroll: true });
  }

  complain(problem) {
    Object.assign(this.#part("problem"), { textContent: problem, hidden: !problem });
  }

  #part(name) {
    return this.form.querySelector(`[data-${name}]`);
  }

  /** In code points, as the server counts. */
  get #length() {
    return [...this.text].length;
  }

  #canSend() {
    if (!this.text.trim() || this.#length > this.field.dataset.limit) return false;
    if (this.#isBusy) this.complain(this.field.dataset.busy);
    return !this.#isBusy;
  }

  #changed() {
    const [length, limit] = [this.#length, Number(this.field.dataset.limit)];
    const textContent = `${length.toLocaleString()} / ${limit.toLocaleString()}`;
    Object.assign(this.#part("count"), { textContent, hidden: length < limit * 0.9 });
    this.complain(length > limit ? this.field.dataset.tooLong : "");
    this.#draft.write(this.text);
    this.#fit();
  }

  #fit() {
    this.field.style.height = "auto";
    this.field.style.height = `${this.field.scrollHeight}px`;
  }

  /**
   * Enter during composition first commits the syllable. Some browsers then repeat the key and some don't, so a
   * Korean question is sent once the composition ends; a repeat finds the box empty. Other scripts use that Enter
   * to choose a word.
   */
  #sendOnEnter() {
    let sendsAfterComposing = false;
    this.field.addEventListener("keydown", (event) => {
      const sends = (event.key === "Enter" || event.code === "Enter") && !event.shiftKey && !hasTouchKeyboard();
      sendsAfterComposing = sends && event.isComposing;
      if (!sends || event.isComposing || event.keyCode === IME_KEY_CODE) return;
      event.preventDefault();
      this.form.requestSubmit();
    });
    this.field.addEventListener("compositionend", ({ data }) => {
      if (sendsAfterComposing && ENDS_IN_HANGUL.test(data)) setTimeout(() => this.form.requestSubmit());
      sendsAfterComposing = false;
    });
  }

  #takeFiles(onFile) {
    const take = async (files) => {
      this.complain("");
      for (const file of files) {
        if (file.size > this.#picker.dataset.limit) this.complain(this.#picker.dataset.tooLarge);
        else await onFile(file).catch((error) => this.complain(error.message));
      }
    };
    this.#part("attach").addEventListener("click", () => this.#picker.click());
    this.#picker.addEventListener("change", () => {
      take([...this.#picker.files]);
      this.#picker.value = "";
    });
    addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => {
      if (!event.dataTransfer.files.length) return;
      event.preventDefault();
      take([...event.dataTransfer.files]);
    });
  }
}
