import { createRequire } from "node:module";
import { type Font, openSync } from "fontkit";
import type { Picture } from "./scene.js";

const { resolve } = createRequire(import.meta.url);

export const FONT_FILES = {
  regular: resolve("@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf"),
  bold: resolve("@expo-google-fonts/arimo/700Bold/Arimo_700Bold.ttf"),
} as const;

let regular: Font | undefined;

/** The characters of a text that the packaged font would print as empty boxes, each once. */
export function missingCharacters(text: string): string[] {
  regular ??= openSync(FONT_FILES.regular) as Font;
  const font = regular;
  return [...new Set(text.replace(/[\t\n\r]/g, ""))].filter(
    (sign) => !font.hasGlyphForCodePoint(sign.codePointAt(0) ?? 0),
  );
}

export function missingFromPicture({ shapes }: Picture): string[] {
  return missingCharacters(shapes.map((shape) => (shape.kind === "text" ? shape.text : "")).join(""));
}
