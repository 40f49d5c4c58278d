import type { Origin } from "../result.ts";

export type Expression =
  | { type: "literal"; value: string | number | boolean | null }
  | { type: "template"; parts: Expression[] }
  | { type: "variable"; name: string }
  | { type: "index"; of: Expression; key: Expression }
  /** `each` is what follows the star, applied to a variable named `*`. */
  | { type: "splat"; of: Expression; each: Expression }
  | { type: "call"; name: string; args: Expression[]; spreadsLast: boolean }
  | { type: "list"; items: Expression[] }
  | { type: "object"; entries: [key: Expression, value: Expression][] }
  | { type: "operation"; operator: string; operands: Expression[] }
  | { type: "condition"; test: Expression; yes: Expression; no: Expression }
  | { type: "for"; names: string[]; of: Expression; key?: Expression; value: Expression; filter?: Expression };

export interface Attribute extends Origin {
  name: string;
  value: Expression;
}

export interface Block extends Origin {
  type: string;
  labels: string[];
  attributes: Attribute[];
  blocks: Block[];
}

export function literal(value: string | number | boolean | null): Expression {
  return { type: "literal", value };
}

export function attributeOf(block: Block, name: string): Attribute | undefined {
  return block.attributes.find((attribute) => attribute.name === name);
}

export function blocksOf(block: Block, type: string): Block[] {
  return block.blocks.filter((inner) => inner.type === type);
}
