import * as z from "zod";
import { checkContent, contentInput } from "../../content/check-content.ts";
import { addConfiguration } from "../../content/versions.ts";
import { name } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { description, note } from "./fields.ts";

export const createConfiguration = operatorProcedure
  .input(z.object({ name, description: description.default(""), content: contentInput, note }))
  .mutation(async ({ ctx, input }) =>
    addConfiguration(
      ctx,
      { name: input.name, description: input.description },
      { content: await checkContent(ctx, input.content, []), note: input.note, action: "configuration.created" },
    ),
  );
