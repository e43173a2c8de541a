// The page that shows a new API token.

import { on, toast } from "./page.js";

// Otherwise a reload would post the form again, and make a second token.
history.replaceState(null, "", location.href);

if (navigator.clipboard) document.querySelector("[data-copy-token]")?.removeAttribute("hidden");

on("focusin", "#secret", (field) => field.select());

on("click", "[data-copy-token]", async (button) => {
  await navigator.clipboard.writeText(document.getElementById("secret").value);
  toast(button.dataset.copyToken);
});
