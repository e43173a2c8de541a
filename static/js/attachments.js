// The files attached to a room.

import { request } from "./http.js";
import { announce, fromTemplate, on } from "./page.js";

const urlOf = (room) => `/api/rooms/${room}/attachments/`;

export async function upload(room, file) {
  const body = new FormData();
  body.append("file", file);
  return (await request(urlOf(room), { method: "POST", body })).json();
}

export class Attachments {
  #list = document.getElementById("attachments");
  #room;
  #uploads = [];

  constructor(room) {
    this.#room = room;
    on("click", "#attachments button", async (button) => {
      const item = button.closest("li");
      await request(`${urlOf(room)}${item.dataset.id}/`, { method: "DELETE" });
      item.remove();
      document.querySelector("[data-attach]").focus();
    });
  }

  /** Resolves when no file is on its way, so that a question doesn't overtake the file that it is about. */
  settled() {
    return Promise.allSettled(this.#uploads);
  }

  async add(file) {
    const item = this.#list.appendChild(fromTemplate("new-attachment"));
    item.querySelector(".one-line").textContent = file.name;
    item.ariaBusy = "true";
    item.scrollIntoView({ block: "nearest" });
    this.#uploads.push(upload(this.#room, file));
    try {
      const { id, masked } = await this.#uploads.at(-1);
      item.dataset.id = id;
      item.querySelector("[data-masked]").hidden = !masked;
    } catch (error) {
      item.remove();
      throw error;
    }
    item.ariaBusy = null;
    announce(`${this.#list.ariaLabel}: ${file.name}`);
  }
}
