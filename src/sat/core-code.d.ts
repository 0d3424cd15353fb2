/** `src/core/` as WebAssembly in base64. The build writes it. */
declare const code: string;
export default code;
