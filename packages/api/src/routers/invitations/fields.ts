import * as z from "zod";

export const byToken = z.object({ token: z.string().max(200) });
