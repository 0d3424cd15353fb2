import type { ComponentChildren } from "preact";
import { genres } from "../../../genres/index.js";
import { LEVELS } from "../../../puzzle/recipe.js";
import type { Shown } from "../../http/stale-forms.js";
import { FoldedForm, Input, Select, TextArea } from "../forms.js";

const GENRES = genres.map(({ id, name }) => [id, name] as const).sort((a, b) => a[1].localeCompare(b[1], "en"));
const PICTURES = "image/png,image/jpeg";

/** The three ways to give a puzzle. The children are more fields, for each of them. */
export function PuzzleForms({
  action,
  submit,
  shown,
  children,
}: {
  action: string;
  submit: string;
  shown?: Shown;
  children: ComponentChildren;
}) {
  const form = { action, submit, shown };
  return (
    <>
      <FoldedForm {...form} summary="From a link or a pasted grid" hidden={{ kind: "pasted" }}>
        <TextArea
          name="text"
          label="Link or grid"
          rows={6}
          grid
          hint="A puzz.link or Penpa+ link, a puzzle file, a bare grid, or cells from a spreadsheet."
        />
        <Select name="genre" label="Genre" choices={GENRES} blank="As the link or file says" />
        {children}
      </FoldedForm>
      <FoldedForm {...form} summary="From a picture, for any genre" hidden={{ kind: "picture" }} upload>
        <p>A picture is printed and scored like the rest, but it cannot be proved. Have it test solved.</p>
        <Input
          name="picture"
          label="Picture of the puzzle"
          type="file"
          accept={PICTURES}
          hint="PNG or JPEG, with its key marks."
        />
        <Input name="solution" label="Picture of the solution" type="file" accept={PICTURES} optional />
        <Input name="name" label="Name of the genre" />
        <TextArea name="rules" label="Rules" />
        <TextArea name="key-text" label="Key instruction" rows={2} />
        <Input name="answer" label="Right key" />
        {children}
      </FoldedForm>
      <FoldedForm {...form} summary="Generate one" hidden={{ kind: "generated" }}>
        <div class="row">
          <Select name="genre" label="Genre" choices={GENRES} />
          <Select name="level" label="Level" choices={LEVELS.map((level) => [level, level])} blank="Any" />
          <Input name="size" label="Size, as 10x10" optional />
        </div>
        {children}
      </FoldedForm>
    </>
  );
}
