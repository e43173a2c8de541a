// Makes a room from an exported file, through the API.

import { sendJson } from "./http.js";
import { on } from "./page.js";

const button = document.getElementById("import");
const picker = document.getElementById("import-file");
const problem = document.getElementById("import-problem");
const UNREADABLE = [400, 422];

async function importRoom(file) {
  if (file.size > picker.dataset.limit) throw new Error(picker.dataset.tooLarge);
  const body = await file.text();
  const { messages, rooms } = (await new Response(body).json().catch(() => null)) ?? {};
  // Any other JSON object would be taken for a request to make an empty room.
  if (!Array.isArray(messages)) throw new Error(Array.isArray(rooms) ? picker.dataset.wholeAccount : picker.dataset.unreadable);
  const response = await sendJson("POST", "/api/rooms/", body);
  location.assign(`/rooms/${(await response.json()).id}/`);
}

on("click", "#import", () => picker.click());

on("change", "#import-file", async () => {
  [button.disabled, problem.hidden] = [true, true];
  await importRoom(picker.files[0]).catch((error) => {
    problem.textContent = UNREADABLE.includes(error.status) ? picker.dataset.unreadable : error.message;
    problem.hidden = false;
  });
  [button.disabled, picker.value] = [false, ""];
});
