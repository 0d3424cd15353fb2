import "./genres/index.js";

export { decodeText } from "./format/decode.js";
export {
  EXPORT_FORMATS,
  type ExportFormat,
  type ExportOptions,
  exportPuzzle,
  type Reading,
  readAny,
} from "./interop/read-any.js";
