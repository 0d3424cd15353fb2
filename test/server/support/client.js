const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"' };

/** A page's words, without its markup. */
export function wordsOf(html) {
  return html
    .replace(/<\/?(a|b|i|code|time|span|small|abbr)\b[^>]*>/g, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/&(amp|lt|gt|quot);/g, (entity) => ENTITIES[entity])
    .replace(/\s+/g, " ");
}

/** A visitor with no browser: it keeps its cookie and sends forms with the token that a page gave it. */
export class Client {
  cookie = "";
  #csrf = new Map();

  /** `nextUrl` picks the instance for each request. */
  constructor(nextUrl) {
    this.nextUrl = nextUrl;
  }

  get token() {
    return this.cookie.split("=")[1];
  }

  async send(path, { headers, ...options } = {}) {
    const response = await fetch(this.nextUrl() + path, {
      redirect: "manual",
      headers: { cookie: this.cookie, ...headers },
      ...options,
    });
    this.cookie = response.headers.get("set-cookie")?.split(";")[0] ?? this.cookie;
    const bytes = Buffer.from(await response.arrayBuffer());
    const text = bytes.toString();
    return {
      status: response.status,
      headers: response.headers,
      location: response.headers.get("location"),
      bytes,
      text,
      get words() {
        return wordsOf(text);
      },
      get json() {
        return JSON.parse(text);
      },
    };
  }

  get(path) {
    return this.send(path);
  }

  async csrf() {
    if (!this.#csrf.has(this.cookie)) {
      const { text } = await this.get("/sign-in");
      this.#csrf.set(this.cookie, /name="csrf" value="([^"]+)"/.exec(text)[1]);
    }
    return this.#csrf.get(this.cookie);
  }

  /** A field whose value is bytes is sent as a file. */
  async post(path, fields = {}) {
    return this.send(path, { method: "POST", body: formOf({ csrf: await this.csrf(), ...fields }) });
  }

  /** Posts a form that must succeed, and gives the page that follows. */
  async press(path, fields) {
    const response = await this.post(path, fields);
    if (response.status !== 303)
      throw new Error(`${path} answered ${response.status}: ${response.words.slice(0, 600)}`);
    return this.get(response.location);
  }

  /** A GET of the JSON API, or with a body a POST. */
  api(path, body) {
    const headers = { authorization: `Bearer ${this.token}` };
    if (body === undefined) return this.send(`/api/v1${path}`, { headers });
    const json = { body: JSON.stringify(body), headers: { ...headers, "content-type": "application/json" } };
    return this.send(`/api/v1${path}`, { method: "POST", ...(hasFile(body) ? { body: formOf(body), headers } : json) });
  }
}

function hasFile(fields) {
  return Object.values(fields).some((value) => value instanceof Uint8Array);
}

function formOf(fields) {
  if (!hasFile(fields)) return new URLSearchParams(fields);
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    form.append(name, value instanceof Uint8Array ? new Blob([value]) : String(value));
  }
  return form;
}
