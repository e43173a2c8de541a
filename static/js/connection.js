// A room's socket, kept open. Its states are connecting, open, lost and ended.

const ACCESS_ENDED = 4401;
const PING_EVERY = 20_000;
const PATIENCE = 10_000; // a phone that changes networks gets no close event
const FIRST_DELAY = 500;
const LONGEST_DELAY = 20_000;

export class Connection {
  #url;
  #listener;
  #socket = null;
  #failures = 0;
  #timer;
  #hasEnded = false;

  constructor(room, listener) {
    this.#url = `${location.origin.replace("http", "ws")}/ws/chat/${room}/`;
    this.#listener = listener;
    addEventListener("offline", () => this.drop());
    addEventListener("online", () => this.#open());
    document.addEventListener("visibilitychange", () => document.hidden || this.#open());
    this.#open();
  }

  /** Whether the frame could be sent. */
  send(frame) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(frame));
    this.#after(PATIENCE, () => this.drop());
    if (frame.type !== "ping") this.#socket.send('{"type":"ping"}'); // not every frame gets a reply of its own
    return true;
  }

  /** Starts again after a random delay, so that a restarted server doesn't get every page back at once. */
  drop() {
    if (this.#hasEnded) return;
    this.#close("lost");
    const longest = Math.min(FIRST_DELAY * 2 ** this.#failures++, LONGEST_DELAY);
    this.#after(longest * (0.5 + Math.random() / 2), () => this.#open());
  }

  /** To be called once the page has caught up: an open socket alone doesn't show that the server is well. */
  confirm() {
    this.#failures = 0;
    if (this.#socket) this.#listener.onState("open");
  }

  end() {
    this.#hasEnded = true;
    this.#close("ended");
  }

  #open() {
    if (this.#socket || this.#hasEnded) return;
    this.#socket = new WebSocket(this.#url);
    this.#socket.onclose = ({ code }) => (code === ACCESS_ENDED ? this.end() : this.drop());
    this.#socket.onmessage = ({ data }) => {
      this.#after(PING_EVERY, () => this.send({ type: "ping" }));
      this.#listener.onFrame(JSON.parse(data));
    };
    this.#after(PATIENCE, () => this.drop());
  }

  #close(state) {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    this.#socket = null;
    this.#listener.onState(state);
  }

  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
