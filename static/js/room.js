// A room's page. One opened far back in its history can be read, but is not live.

import "./message-actions.js";
import { Conversation } from "./conversation.js";
import { on } from "./page.js";
import { Scrolling } from "./scrolling.js";
import { Transcript } from "./transcript.js";

const transcript = new Transcript();
const scrolling = new Scrolling();

on("click", "[data-earlier], [data-later]", async (button) => {
  const page = await transcript.fetchPage(button.dataset.earlier ?? button.dataset.later);
  if (!button.isConnected) return; // a double click
  const neighbour = button.nextElementSibling ?? button.previousElementSibling;
  scrolling.keepStill(neighbour, () => button.replaceWith(page));
  neighbour.focus({ preventScroll: true });
});

if (document.getElementById("composer")) new Conversation(transcript, scrolling);

const sought = document.querySelector(".sought");
if (sought) {
  scrolling.show(sought);
  sought.focus({ preventScroll: true });
}
