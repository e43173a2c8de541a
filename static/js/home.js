// The first screen. A question waits in the new room's outbox, and that page sends it.

import { upload } from "./attachments.js";
import { Composer } from "./composer.js";
import { post, sendJson } from "./http.js";
import { on } from "./page.js";
import { draftOf, newQuestion, outboxOf } from "./storage.js";

const composer = new Composer(draftOf("new"), { onSend: ask, onFile: attach });
let room; // kept, so that a second try after a refused file makes no second room

async function prepareRoom(fields) {
  const isPrivate = fields.has("private");
  room ??= { ...(await (await post(composer.form.action, fields)).json()), isPrivate };
  if (room.isPrivate !== isPrivate) await sendJson("PATCH", `/api/rooms/${room.id}/`, JSON.stringify({ private: isPrivate }));
  room.isPrivate = isPrivate;
}

/** `prepare` gives a slot of the new room, and what to leave in it. */
async function startWith(prepare) {
  if (composer.form.inert) return;
  const fields = new FormData(composer.form);
  composer.form.inert = true;
  try {
    await prepareRoom(fields);
    const [slot, value] = await prepare();
    composer.text = "";
    slot.carryTo(room.url, value);
  } catch (error) {
    composer.form.inert = false;
    composer.complain(error.message);
    composer.focus();
  }
}

function ask(text) {
  return startWith(() => [outboxOf(room.id), newQuestion(text)]);
}

function attach(file) {
  return startWith(async () => {
    await upload(room.id, file);
    return [draftOf(room.id), composer.text];
  });
}

on("click", "[data-ask]", (starter) => ask(starter.textContent.trim()));

// Going back would show the page as it was left: disabled, and perhaps from before signing in.
addEventListener("pageshow", (event) => event.persisted && location.reload());
