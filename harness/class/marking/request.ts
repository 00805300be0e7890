import { Ajv } from "ajv";
import type { Request } from "../../views/pages/marking.ts";

const MOST_PARTS = 50;
const MOST_ROWS = 200;

const text = { type: "string", maxLength: 10_000 };
const objectOf = (required: Record<string, object>, optional: Record<string, object> = {}): object => ({
  type: "object",
  properties: { ...required, ...optional },
  required: Object.keys(required),
  additionalProperties: false,
});

const cells = objectOf({ decision: text, item: text, value: text, reason: text });
const rows = { type: "array", maxItems: MOST_ROWS, items: cells };
const part = { type: "integer", minimum: 1, maximum: MOST_PARTS };

export const isRequest = new Ajv().compile<Request>(
  objectOf(
    {
      viewpoint: objectOf(
        {},
        { hidesNames: { type: "boolean" }, parts: part, part, student: text, classSince: { type: "integer" } },
      ),
    },
    {
      action: {
        anyOf: [
          objectOf({ kind: { const: "decide" }, rows, seen: text }),
          objectOf({ kind: { const: "undo" }, seen: text }),
          objectOf({ kind: { enum: ["choose", "write"] } }),
        ],
      },
    },
  ),
);
