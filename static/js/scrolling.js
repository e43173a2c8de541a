// The page follows a new answer only until its beginning reaches the top, and never after the reader scrolls away.

const NEAR_END = 48;
const QUESTION_SHOWN = 160; // pixels of a long question that stay in view above its answer
const MARGIN = 16;

export class Scrolling {
  #box = document.getElementById("scroller");
  #jump = document.getElementById("jump");
  #follows = "turn"; // or "end", or null while the reader is elsewhere
  #lastTop = 0;

  constructor() {
    this.#box.addEventListener("scroll", () => this.#scrolled(), { passive: true });
    // The gesture comes before its scroll event, and a busy answer could pull the page back in between.
    this.#box.addEventListener("wheel", ({ deltaY }) => deltaY < 0 && (this.#follows = null), { passive: true });
    this.#box.addEventListener("touchmove", () => (this.#follows = null), { passive: true });
    this.#jump?.addEventListener("click", () => {
      this.#follow("end");
      this.#box.focus();
    });
    // At once after each change, so that a shift which the change causes is never taken for the reader's.
    const keepUp = () => this.#follow(this.#follows);
    new MutationObserver(keepUp).observe(this.#box, { subtree: true, childList: true, attributeFilter: ["hidden"] });
    new ResizeObserver(keepUp).observe(this.#box);
  }

  /** For the user's own question. */
  showTurn() {
    this.#follow("turn");
  }

  /** For a question from another tab. */
  offerTurn() {
    if (this.#follows) this.#follow("turn");
  }

  show(element) {
    this.#follows = null;
    element.scrollIntoView({ block: element.offsetHeight < this.#box.clientHeight ? "center" : "start" });
    this.#lastTop = this.#box.scrollTop;
  }

  /** Keeps an element still while others are added around it. Safari has no scroll anchoring. */
  keepStill(element, change) {
    const before = element.getBoundingClientRect().top;
    this.#follows = null;
    change();
    this.#box.scrollTop += element.getBoundingClientRect().top - before;
    this.#lastTop = this.#box.scrollTop;
  }

  get #distanceToEnd() {
    return this.#box.scrollHeight - this.#box.clientHeight - this.#box.scrollTop;
  }

  get #turnTop() {
    const last = this.#box.querySelector("#pending:not([hidden])") ?? this.#box.querySelector("article:last-of-type");
    if (!last?.matches(".answer")) return Infinity;
    return Math.max(last.previousElementSibling?.offsetTop ?? 0, last.offsetTop - QUESTION_SHOWN) - MARGIN;
  }

  #follow(what) {
    this.#follows = what;
    if (what) this.#box.scrollTop = Math.min(this.#box.scrollHeight, what === "turn" ? this.#turnTop : Infinity);
    this.#lastTop = this.#box.scrollTop;
    this.#scrolled();
  }

  #scrolled() {
    const moved = this.#box.scrollTop - this.#lastTop;
    const isAtEnd = this.#distanceToEnd < NEAR_END;
    // Moving up and staying at the very end is the page getting shorter, not the reader.
    if (moved > 0) this.#follows = isAtEnd ? "end" : null;
    else if (moved < 0 && this.#distanceToEnd > 1) this.#follows = null;
    this.#lastTop = this.#box.scrollTop;
    if (this.#jump) this.#jump.hidden = isAtEnd;
  }
}
