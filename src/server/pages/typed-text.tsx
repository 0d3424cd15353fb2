import { Card } from "./parts.js";

/** The fields that take long to type again. */
const PROSE = ["text", "rules", "key-text", "notes", "reason"];

/** What was written in a form that cannot be shown again, to be copied. */
export function TypedText({ typed }: { typed: Readonly<Record<string, string>> }) {
  const texts = PROSE.flatMap((name) => (typed[name]?.trim() ? typed[name] : []));
  if (texts.length === 0) return null;
  return (
    <Card title="What you typed">
      {texts.map((text) => (
        <textarea aria-label="What you typed" class="grid" rows={Math.min(12, text.split("\n").length + 1)} readOnly>
          {text}
        </textarea>
      ))}
    </Card>
  );
}
