import { deepStrictEqual } from "node:assert";
import type { Compilable, CompiledQuery } from "kysely";
import type { Db } from "./schema.js";

/**
 * A query that nearly every request makes, built once instead of every time. Its values must be its arguments, each
 * once and in order.
 */
export function compiled<Values extends unknown[], Row>(
  build: (db: Db, ...values: Values) => Compilable<Row>,
): (db: Db, ...values: Values) => Promise<Row[]> {
  const queries = new WeakMap<Db, CompiledQuery<Row>>();
  return async (db, ...values) => {
    let query = queries.get(db);
    if (query === undefined) {
      query = build(db, ...values).compile();
      deepStrictEqual(query.parameters, values);
      queries.set(db, query);
    }
    return (await db.executeQuery<Row>({ ...query, parameters: values })).rows;
  };
}
