import type { FastifyRequest } from "fastify";
import { MAX_BUNDLE_BYTES } from "../../round/bundle.js";
import { Refusal } from "../errors.js";

export const TOO_LARGE = `That is too large. A form may hold 256 kB, and a file ${MAX_BUNDLE_BYTES >> 20} MB.`;

export async function readUpload(request: FastifyRequest): Promise<Record<string, unknown>> {
  const fields: [string, unknown][] = [];
  try {
    for await (const part of request.parts()) {
      if (part.type === "field" && part.valueTruncated) throw new Refusal(413, TOO_LARGE);
      const value = part.type === "file" ? await part.toBuffer() : part.value;
      if (!(value instanceof Buffer) || value.length > 0) fields.push([part.fieldname, value]);
    }
  } catch (error) {
    // The parser's own errors for a broken form carry no status.
    throw Object.assign(error as Error, { statusCode: (error as { statusCode?: number }).statusCode ?? 400 });
  }
  return Object.fromEntries(fields);
}

export function textFields(body: unknown): Record<string, string> {
  return Object.fromEntries(Object.entries(body ?? {}).filter(([, value]) => typeof value === "string"));
}
