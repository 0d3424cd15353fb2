import "../play/grid.css";
import "./theme.css";
import "./base.css";
import "./screens.css";
import "../hints/hints.css";
import { render } from "preact";
import { loadPlugins } from "../plugins.js";
import { App } from "./app.js";
import { notifyEverywhere } from "./notices.js";

(await loadPlugins(document.baseURI)).forEach(notifyEverywhere);
render(<App />, document.body);
// Browsers allow this only over HTTPS or on this machine. Elsewhere the studio works, but not offline.
navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
