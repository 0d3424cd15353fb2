// Only the command line may change a setting of V8, since it holds for the whole process.
import { setFlagsFromString } from "node:v8";

/**
 * Has V8 compile each function at its first call from now on. A batch spreads its time over hundreds of functions, and
 * is over before V8 has found most of them worth compiling.
 */
export function skipInterpreter(): void {
  setFlagsFromString("--always-sparkplug");
}
