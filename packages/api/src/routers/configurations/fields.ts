import { paragraph } from "../../fields.ts";

export const description = paragraph(2000);
export const note = paragraph(2000).default("");
