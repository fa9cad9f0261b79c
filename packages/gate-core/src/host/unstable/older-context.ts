/** The fields of a message's context that the host has deprecated, and those that replace them. */
interface Fields {
  readonly rawText?: string;
  readonly media?: readonly object[];
  readonly RawBody?: string;
  readonly MediaType?: string;
}

/**
 * Fills `rawText` and `media` from `RawBody` and `MediaType`, which are all that OpenClaw 2026.7 has.
 * Without them, a gate on that host would see a line without its tags, and a photo as an empty line.
 */
export function withCurrentFields<Context extends Fields>(ctx: Context): Context {
  const isOlder = ctx.MediaType !== undefined && !ctx.media?.length;
  return {
    ...ctx,
    rawText: ctx.rawText ?? ctx.RawBody,
    media: isOlder ? [{ contentType: ctx.MediaType }] : ctx.media,
  };
}
