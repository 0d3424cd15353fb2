import type { ComponentChildren } from "preact";
import { Layout } from "./layout.js";
import { Note } from "./parts.js";

const TITLES: Readonly<Record<number, string>> = {
  401: "Not signed in",
  403: "Not available",
  404: "Not found",
  429: "Too many requests",
  503: "Something went wrong",
};

export function ErrorPage({
  status,
  message,
  salvaged,
}: {
  status: number;
  message: string;
  salvaged?: ComponentChildren;
}) {
  return (
    <Layout title={TITLES[status] ?? "That did not work"} narrow>
      <Note tone="bad">{message}</Note>
      {salvaged}
      <p>
        <a href="/">All contests</a>
      </p>
    </Layout>
  );
}
