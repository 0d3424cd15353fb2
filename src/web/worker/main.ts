import { loadParts } from "../../genres/load.js";
import { loadPlugins } from "../plugins.js";
import { messageOf } from "../view/words.js";
import type { Order, Reply } from "./engine.js";
import { JOBS } from "./jobs.js";

const ready = loadPlugins(location.href);

async function replyTo({ job, input, parts }: Order): Promise<Reply> {
  try {
    await ready;
    await loadParts(parts).catch((cause) => {
      throw new Error("The solver could not be started. Reload the page.", { cause });
    });
    return { result: await (JOBS[job] as (...input: unknown[]) => unknown)(...input) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

addEventListener("message", async ({ data }: MessageEvent<Order>) => postMessage(await replyTo(data)));
