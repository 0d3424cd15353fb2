// Only the command line may set these, since they hold for the whole process.
import { setFlagsFromString } from "node:v8";

// All that is made for one puzzle dies with it. V8 takes it for long-lived, and then copies twenty times as much.
setFlagsFromString("--no-allocation-site-pretenuring");

/**
 * Has V8 compile each function at its first call from now on. A batch spreads its time over hundreds of functions, and
 * is over before V8 has found most of them worth compiling.
 */
export function skipInterpreter(): void {
  setFlagsFromString("--always-sparkplug");
}
