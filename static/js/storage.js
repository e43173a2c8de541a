// Drafts and unsent questions, kept across reloads. Where storage is full or blocked, they last as long as the page.

const PREFIX = "majung:";

function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

function slot(key) {
  return {
    read: () => attempt(() => JSON.parse(localStorage.getItem(PREFIX + key))),
    write: (value) =>
      attempt(() => (value ? localStorage.setItem(PREFIX + key, JSON.stringify(value)) : localStorage.removeItem(PREFIX + key))),
  };
}

export const draftOf = (room) => slot(`draft:${room}`);
export const outboxOf = (room) => slot(`outbox:${room}`);

/** The next person at this browser must not find them. */
export function discardStored(room = "") {
  const isSought = (key) => key.startsWith(PREFIX) && key.endsWith(room);
  attempt(() => Object.keys(localStorage).filter(isSought).forEach((key) => localStorage.removeItem(key)));
}

/** `crypto.randomUUID` is missing on plain HTTP, as when a phone tries a server on the same network. */
export function newQuestion(text) {
  const digit = () => (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16);
  return { id: "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replaceAll("x", digit), text };
}
