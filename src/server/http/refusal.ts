import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { StitchguardError } from '../../core/errors.ts';

/** A request that is not carried out. Its message is for the caller. */
export class Refusal extends StitchguardError {
  override name = 'Refusal';
  readonly status: ContentfulStatusCode;
  readonly code: string;

  constructor(status: ContentfulStatusCode, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}
