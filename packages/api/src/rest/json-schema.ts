import * as z from "zod";

/** A reply is described as an input too, which leaves a later release free to add fields. */
export function jsonSchemaOf(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  return z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    override({ jsonSchema }) {
      // Many clients' validators can't read Unicode properties, and would refuse good text.
      if (jsonSchema.pattern?.includes(String.raw`\p{`)) delete jsonSchema.pattern;
      jsonSchema.allOf &&= jsonSchema.allOf.filter((part) => !part.pattern?.includes(String.raw`\p{`));
    },
  });
}
