import swagger from "@fastify/swagger";
import type { FastifyInstance, FastifySchema } from "fastify";
import * as z from "zod";
import type { Route } from "./route.js";

const failure = z.object({ error: z.string().describe("A sentence to show to the user") });

function jsonSchema(schema: z.ZodType, io: "input" | "output" = "output"): object {
  const { $schema: _, ...described } = z.toJSONSchema(schema, { io, target: "draft-7", unrepresentable: "any" });
  return described;
}

export async function describeApi(fastify: FastifyInstance): Promise<void> {
  await fastify.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "gridwright contests", version: "1" },
      components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
      security: [{ token: [] }, {}],
    },
  });
}

export function schemaOf({ method, api, input, upload }: Route): FastifySchema {
  if (api === undefined) return { hide: true };
  return {
    summary: api.summary,
    ...(upload && { consumes: ["multipart/form-data"] }),
    ...(input && { [method === "GET" ? "querystring" : "body"]: jsonSchema(input, "input") }),
    response: { 200: jsonSchema(api.output), "4xx": jsonSchema(failure), "5xx": jsonSchema(failure) },
  };
}
