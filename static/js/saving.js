// The save button of a policy, without leaving the page.

import { request } from "./http.js";
import { on, toast } from "./page.js";

on("submit", "[data-save]", async (form, event) => {
  event.preventDefault();
  const address = form.getAttribute("action");
  const saving = event.submitter.value === "save";
  const body = new URLSearchParams({ action: event.submitter.value });
  await request(address, { method: "POST", body, headers: { Accept: "application/json" } });
  // One policy may be under several answers.
  for (const button of document.querySelectorAll(`[data-save][action="${CSS.escape(address)}"] button`)) {
    button.setAttribute("aria-pressed", saving);
    button.value = saving ? "unsave" : "save";
  }
  toast(saving ? form.dataset.saved : form.dataset.unsaved);
});
