import { type Bundle, InvalidInputError, unpackArchive } from "@salt/core";
import { firstIdAt, newId } from "@salt/db";
import { UPLOAD_LIFETIME_MS } from "@salt/runner";
import { Refusal } from "../../errors.ts";
import type { TeamContext } from "../../trpc.ts";

const PART_BYTES = 1024 ** 2;
const MAX_BYTES = 1024 ** 3;

// An import's files can hold private keys. So they are no bundle: only their sender can use them, and not for long.
const placeOf = ({ teamId, actor }: TeamContext, id: string, part: number): string =>
  `upload:${teamId}:${actor.id}:${id}:${part}`;

export async function storeUpload(ctx: TeamContext, body: AsyncIterable<Uint8Array>): Promise<string> {
  const id = newId();
  const pending: Uint8Array[] = [];
  let [part, stored, received] = [0, 0, 0];
  const flush = async (): Promise<void> => {
    const sealed = ctx.vault.seal(placeOf(ctx, id, part), Buffer.concat(pending.splice(0)));
    await ctx.pool.query(`INSERT INTO "UploadPart" VALUES ($1, $2, $3, $4, $5)`, [
      id,
      part++,
      ctx.teamId,
      ctx.actor.id,
      sealed,
    ]);
    stored = received;
  };
  try {
    for await (const bytes of body) {
      pending.push(bytes);
      received += bytes.length;
      if (received > MAX_BYTES)
        throw new InvalidInputError("The upload is over 1 GiB. Leave out folders such as .terraform");
      if (received - stored >= PART_BYTES) await flush();
    }
    await flush();
    return id;
  } catch (error) {
    await discardUpload(ctx, id);
    throw error;
  }
}

export async function openUpload(ctx: TeamContext, id: string): Promise<Bundle & AsyncDisposable> {
  const where = {
    id: { equals: id, gte: firstIdAt(new Date(Date.now() - UPLOAD_LIFETIME_MS)) },
    teamId: ctx.teamId,
    ownerId: ctx.actor.id,
  };
  const count = await ctx.db.uploadPart.count({ where });
  if (count === 0) throw new Refusal("NOT_FOUND", "The upload is no longer kept. Choose the files again");
  const parts = async function* (): AsyncGenerator<Uint8Array> {
    for (let part = 0; part < count; part++) {
      const { sealedData } = await ctx.db.uploadPart.findUniqueOrThrow({ where: { id_part: { id, part } } });
      yield ctx.vault.open(placeOf(ctx, id, part), sealedData);
    }
  };
  return unpackArchive(parts());
}

export async function discardUpload({ db }: TeamContext, id: string): Promise<void> {
  await db.uploadPart.deleteMany({ where: { id } });
}
