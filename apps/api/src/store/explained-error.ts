/** A failure that the person running Rollward can fix. It is shown as one sentence, with no stack. */
export class ExplainedError extends Error {
  override name = "ExplainedError";
}
