// The messages on the page. The server renders them; this only puts them in their places.

import { parse, request } from "./http.js";
import { fromTemplate } from "./page.js";

export class Transcript {
  list = document.getElementById("transcript");
  room = this.list.dataset.room;

  get isAnswering() {
    return Boolean(this.list.querySelector("[data-status=streaming]"));
  }

  find(id) {
    return this.list.querySelector(`article[data-id="${id}"]`);
  }

  /** Whether the page already has everything up to this message, finished. */
  endsWith(id) {
    return !this.list.querySelector("[data-unsettled]") && (!id || Boolean(this.find(id)));
  }

  holdsQuestion(clientId) {
    return Boolean(this.list.querySelector(`[data-client-id="${clientId}"]`));
  }

  /** Shows a turn at once, from its `start` frame. */
  begin({ question, message_id, replaces }) {
    this.find(replaces)?.remove();
    if (!this.find(question.id)) {
      const element = this.#add("new-question", question.id);
      element.dataset.clientId = question.client_id;
      element.querySelector(".bubble").textContent = question.content;
      element.querySelector("[data-masked]").hidden = !question.masked;
    }
    if (!this.find(message_id)) this.#add("new-answer", message_id);
  }

  /** Replaces an answer's blocks from `index` on. After a gap it waits: the finished answer repairs it. */
  write({ message_id, index, blocks }) {
    const prose = this.#streaming(message_id)?.querySelector(".prose");
    if (!prose || index > prose.children.length) return;
    while (prose.children.length > index) prose.lastElementChild.remove();
    prose.append(parse(blocks.join("")));
  }

  showSources({ message_id, html }) {
    if (html) this.#streaming(message_id)?.querySelector(".sources").replaceChildren(parse(html));
  }

  /** The next question may be sent while the finished answer is still being fetched. */
  finish(id) {
    this.#streaming(id)?.removeAttribute("data-status");
  }

  /** Makes the end of the page agree with the database, whatever frames were missed. */
  async catchUp() {
    const first = this.list.querySelector("[data-unsettled]") ?? [...this.list.querySelectorAll(".question")].at(-1);
    const from = Number(first?.dataset.id ?? 1);
    const page = await this.fetchPage(`from=${from}`);
    if (page.querySelector("[data-later]")) return location.reload();
    const stored = new Map([...page.children].map((message) => [message.dataset.id, message]));
    for (const shown of this.list.querySelectorAll("article")) {
      if (Number(shown.dataset.id) >= from && !stored.has(shown.dataset.id)) shown.remove();
    }
    stored.forEach((message) => this.#place(message));
  }

  async fetchPage(query) {
    return parse(await (await request(`${this.list.dataset.url}?${query}`)).text());
  }

  #place(message) {
    const shown = this.find(message.dataset.id);
    if (!shown) {
      const next = [...this.list.children].find((other) => Number(other.dataset.id) > Number(message.dataset.id));
      return this.list.insertBefore(message, next ?? null);
    }
    // What hasn't changed is left alone, with its focus, selection and open cards.
    const isSame = message.matches(".answer") ? shown.dataset.status === message.dataset.status : shown.isEqualNode(message);
    if (!isSame) shown.replaceWith(message);
  }

  #streaming(id) {
    return this.list.querySelector(`[data-id="${id}"][data-status=streaming]`);
  }

  #add(template, id) {
    const element = this.list.appendChild(fromTemplate(template));
    element.dataset.id = id;
    return element;
  }
}
