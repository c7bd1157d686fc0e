import { useSyncExternalStore } from 'react';
import { messageOf } from '../../../src/core/errors.ts';
import type { UploadResult } from '../../../src/server/api/console-schemas.ts';
import { encoded, runLink } from '../ui/route.ts';
import { send } from './api.ts';

/** What the files sent so far held. `reading` names the one in hand. */
export type Progress = Omit<UploadResult, 'pending'> & { reading?: string };

const nothing: Progress = { runs: [], repeated: 0, waiting: [], errors: [] };
const pollMs = 1000;

let progress: Progress | undefined;
let queue = Promise.resolve();
const listeners = new Set<() => void>();

export function showProgress(next: Progress | undefined): void {
  progress = next;
  for (const listener of listeners) listener();
  if (next?.waiting.length && next.reading === undefined) void followAnalysis(next);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useUploadProgress = (): Progress | undefined =>
  useSyncExternalStore(subscribe, () => progress);

/** Counts down the runs that wait for analysis, for as long as this notice is the one shown. */
async function followAnalysis(shown: Progress): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, pollMs));
  const asked = { waiting: shown.waiting };
  const answer = await send<typeof asked>('POST', '/uploads/waiting', asked).catch(() => asked);
  if (progress === shown) showProgress({ ...shown, ...answer });
}

async function sendFiles(files: File[]): Promise<void> {
  let total = nothing;
  for (const file of files) {
    showProgress({ ...total, reading: file.name });
    const path = `/uploads?name=${encoded(file.name)}`;
    const { runs, repeated, waiting, errors } = await send<Progress>('POST', path, file).catch(
      (error) => {
        const message = messageOf(error);
        return {
          ...nothing,
          errors: [message.includes(file.name) ? message : `${file.name}: ${message}`],
        };
      },
    );
    total = {
      runs: total.runs.concat(runs),
      repeated: total.repeated + repeated,
      waiting: [...new Set(total.waiting.concat(waiting))],
      errors: total.errors.concat(errors),
    };
  }
  const [first, second] = total.runs;
  const opensOne = first !== undefined && second === undefined;
  showProgress(opensOne && total.errors.length + total.repeated === 0 ? undefined : total);
  if (first !== undefined) location.assign(opensOne ? runLink(first) : '#/');
}

/** Sends files one after another, then opens the run that they held, or the list if they held several. */
export function upload(files: File[] | Promise<File[]>): void {
  queue = queue
    .then(async () => sendFiles(await files))
    .catch((error) => showProgress({ ...nothing, errors: [messageOf(error)] }));
}

export function chooseFiles(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.addEventListener('change', () => upload([...(input.files ?? [])]));
  input.click();
}
