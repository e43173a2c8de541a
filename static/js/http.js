// Requests to our own server. A failure is an Error whose message is fit to show.

const failure = (status, detail) =>
  Object.assign(new Error(detail || document.getElementById("toast").dataset.failed), { status });

// Read each time, because signing in as a guest replaces the token.
const csrfToken = () => document.cookie.match(/(?:^|; )[\w-]*csrftoken=([^;]*)/)?.[1] ?? "";

export async function request(url, { headers, ...options } = {}) {
  const response = await fetch(url, { ...options, headers: { "X-CSRFToken": csrfToken(), ...headers } }).catch(() => {
    throw failure(0);
  });
  if (response.redirected && new URL(response.url).searchParams.has("next")) throw failure(401);
  if (response.ok) return response;
  const { detail } = await response.json().catch(() => ({}));
  throw failure(response.status, typeof detail === "string" && detail);
}

export const post = (url, fields = {}) => request(url, { method: "POST", body: new URLSearchParams(fields) });

export const sendJson = (method, url, body) => request(url, { method, body, headers: { "Content-Type": "application/json" } });

/** The elements of some HTML that the server has rendered. */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}
