// The plan's page: printing, and a checklist that saves itself.

import { request } from "./http.js";
import { on } from "./page.js";

document.querySelector("[data-print]")?.removeAttribute("hidden");
on("click", "[data-print]", () => print());

// One after another, so that an earlier state can't arrive last.
let saving = Promise.resolve();

on("change", "[data-checklist]", (form) => {
  const options = { method: "POST", headers: { Accept: "application/json" }, keepalive: true };
  const save = () => request(form.action, { ...options, body: new URLSearchParams(new FormData(form)) });
  saving = saving.then(save, save);
  return saving;
});
