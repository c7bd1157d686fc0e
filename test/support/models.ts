import { loadModels } from '../../src/models/load-models.ts';

/** The shipped models, loaded once for a test file. */
export const models = await loadModels();
