import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Stands between the server and the tests' PostgreSQL on loopback, and can hold back what is sent. */
export class Relay {
  #links = new Set();
  #trap;

  /** Gives the URL of the same database, through the relay. */
  async open(address) {
    const url = new URL(address);
    const { hostname, port } = url;
    this.server = createServer((near) => this.#link(near, connect(Number(port || 5432), hostname)));
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return Object.assign(url, { host: `127.0.0.1:${this.server.address().port}` });
  }

  #link(near, far) {
    const link = { near, far, held: undefined };
    this.#links.add(link);
    const forward = (act) => (link.held === undefined ? act() : link.held.push(act));
    near.on("data", (bytes) => {
      if (this.#trap?.test(bytes.toString("latin1"))) [link.held, this.#trap] = [[], undefined];
      forward(() => far.write(bytes));
    });
    near.on("close", () => forward(() => far.end()));
    far.on("data", (bytes) => near.write(bytes));
    far.on("close", () => forward(() => near.destroy()));
    for (const socket of [near, far]) socket.setNoDelay().on("error", () => {});
  }

  /** Holds back the next statement that matches, and all that follows it on its connection. */
  holdNext(pattern) {
    this.#trap = pattern;
  }

  /** The connections that are open now go silent, as after a failover. New ones work. */
  silence() {
    for (const link of this.#links) link.held ??= [];
  }

  release() {
    for (const link of this.#links) {
      const { held = [] } = link;
      link.held = undefined;
      for (const act of held) act();
    }
  }

  close() {
    for (const { near, far } of this.#links) for (const socket of [near, far]) socket.destroy();
    this.server.close();
  }
}
