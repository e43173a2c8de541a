// <plan-progress src="…"> shows the steps of a plan until it is made. With `reloads`, it then loads the page again.

import { parse, request } from "./http.js";
import { announce } from "./page.js";

const POLL_MS = 500;
const RETRY_MS = 5000;

class PlanProgress extends HTMLElement {
  #timer;

  connectedCallback() {
    this.#poll();
  }

  disconnectedCallback() {
    clearTimeout(this.#timer);
  }

  async #poll() {
    const wasUnderWay = this.#isUnderWay;
    try {
      const response = await request(this.getAttribute("src"));
      this.#show(parse(await response.text()));
    } catch (error) {
      return error.status === 401 || this.#later(RETRY_MS);
    }
    if (this.#isUnderWay) this.#later(POLL_MS);
    else if (this.hasAttribute("reloads")) location.reload();
    else if (wasUnderWay) announce(this.textContent);
  }

  /** Only a change is shown, so that the current step's animation runs on. */
  #show(progress) {
    if (!progress.firstElementChild.isEqualNode(this.firstElementChild)) this.replaceChildren(progress);
  }

  #later(delay) {
    if (this.isConnected) this.#timer = setTimeout(() => this.#poll(), delay);
  }

  get #isUnderWay() {
    return Boolean(this.querySelector("[data-under-way]"));
  }
}

customElements.define("plan-progress", PlanProgress);
