// Small things that every page does: listening, telling the user, and filling a <template>.

/** Handles an event on any element that matches, now or later. A handler's failure becomes a toast. */
export function on(type, selector, handle) {
  document.addEventListener(type, async (event) => {
    const element = event.target.closest?.(selector);
    try {
      if (element) await handle(element, event);
    } catch (error) {
      toast(error.message);
    }
  });
}

/** Says something to screen readers, once. */
export function announce(text) {
  const line = Object.assign(document.createElement("p"), { textContent: text });
  document.getElementById("announcer").replaceChildren(line);
}

let toastTimer;

export function toast(text) {
  const element = document.getElementById("toast");
  element.textContent = text;
  element.togglePopover(true);
  announce(text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.togglePopover(false), 4000);
}

export const fromTemplate = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);

/** A touch screen, where Enter makes a new line and focusing a field covers half of the page. */
export const hasTouchKeyboard = () => matchMedia("(pointer: coarse)").matches;
