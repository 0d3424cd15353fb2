// Only the command line may set these, since they hold for the whole process.
import { setFlagsFromString } from "node:v8";

// All that is made for one puzzle dies with it. V8 takes it for long-lived, and then copies twenty times as much.
setFlagsFromString("--no-allocation-site-pretenuring");
