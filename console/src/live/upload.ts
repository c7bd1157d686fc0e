import { useSyncExternalStore } from 'react';
import { messageOf } from '../../../src/core/errors.ts';
import type { Upload } from '../../../src/server/api/schemas.ts';
import { encoded, runLink } from '../ui/route.ts';
import { send } from './api.ts';

/** What the files sent so far held. `reading` names the one in hand. */
type Progress = Upload & { reading?: string };

let progress: Progress | undefined;
let queue = Promise.resolve();
const listeners = new Set<() => void>();

export function showProgress(next: Progress | undefined): void {
  progress = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useUploadProgress = (): Progress | undefined =>
  useSyncExternalStore(subscribe, () => progress);

async function sendFiles(files: File[]): Promise<void> {
  let total: Upload = { runs: [], pending: 0, errors: [] };
  for (const file of files) {
    showProgress({ ...total, reading: file.name });
    const { runs, pending, errors } = await send<Upload>(
      'POST',
      `/uploads?name=${encoded(file.name)}`,
      file,
    ).catch((error) => {
      const message = messageOf(error);
      return {
        runs: [],
        pending: 0,
        errors: [message.includes(file.name) ? message : `${file.name}: ${message}`],
      };
    });
    total = {
      runs: total.runs.concat(runs),
      pending: total.pending + pending,
      errors: total.errors.concat(errors),
    };
  }
  const [first, second] = total.runs;
  const opensOne = first !== undefined && second === undefined;
  showProgress(opensOne && total.errors.length === 0 ? undefined : total);
  if (first !== undefined) location.assign(opensOne ? runLink(first) : '#/');
}

/** Sends files one after another, then opens the run that they held, or the list if they held several. */
export function upload(files: File[] | Promise<File[]>): void {
  queue = queue
    .then(async () => sendFiles(await files))
    .catch((error) => showProgress({ runs: [], pending: 0, errors: [messageOf(error)] }));
}

export function chooseFiles(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.addEventListener('change', () => upload([...(input.files ?? [])]));
  input.click();
}
