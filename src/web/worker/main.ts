import { loadPlugins } from "../plugins.js";
import { messageOf } from "../view/words.js";
import type { Order, Reply } from "./engine.js";
import { JOBS } from "./jobs.js";

const ready = loadPlugins(location.href);

async function replyTo({ job, input }: Order): Promise<Reply> {
  try {
    await ready;
    return { result: await (JOBS[job] as (...input: unknown[]) => unknown)(...input) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

addEventListener("message", async ({ data }: MessageEvent<Order>) => postMessage(await replyTo(data)));
