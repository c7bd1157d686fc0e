import { FileUp, Upload, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { ErrorList } from '../ui/error-list.tsx';
import { amount, label, number } from '../ui/format.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { chooseFiles, type Progress, showProgress, upload, useUploadProgress } from './upload.ts';

/** Takes files dropped anywhere on the page, and says whether some are being dragged over it. */
function useDrop(): boolean {
  // Each element that the pointer crosses is entered before the last one is left.
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    const on = (
      type: 'dragenter' | 'dragleave' | 'dragover' | 'drop',
      handle?: (data: DataTransfer) => void,
    ) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handle?.(event.dataTransfer);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    on('dragover');
    on('dragenter', () => setDepth((now) => now + 1));
    on('dragleave', () => setDepth((now) => Math.max(0, now - 1)));
    on('drop', ({ files, items }) => {
      setDepth(0);
      const folder = [...items]
        .map((item) => item.webkitGetAsEntry())
        .find((entry) => entry?.isDirectory);
      upload(
        folder
          ? Promise.reject(new Error(`${folder.name} is a folder: drop the files in it`))
          : [...files],
      );
    });
    return () => listening.abort();
  }, []);
  return depth > 0;
}

function headlineOf({ reading, runs, repeated, waiting }: Progress): string {
  if (reading !== undefined) return `Scanning ${label(reading)}…`;
  const added = runs.length - repeated;
  const parts = [
    added > 0 && `${amount(added, 'run')} added`,
    repeated > 0 && `${amount(repeated, 'run')} already there`,
    waiting.length > 0 && `${number(waiting.length)} still being analysed`,
  ];
  return parts.filter(Boolean).join(', ') || 'No run added';
}

export function Uploader() {
  const dragging = useDrop();
  const progress = useUploadProgress();
  return (
    <>
      <button type="button" className="button" onClick={chooseFiles}>
        <Upload />
        Upload
      </button>
      {dragging && (
        <div className="drop-zone">
          <FileUp />
          Drop trace files to scan them
        </div>
      )}
      <div className="toast-place" role="status">
        {progress && (
          <div className="panel toast">
            <p className="name">{headlineOf(progress)}</p>
            <ErrorList errors={progress.errors} />
            <IconButton icon={X} name="Dismiss" onClick={() => showProgress(undefined)} />
          </div>
        )}
      </div>
    </>
  );
}
