import { Download } from 'lucide-react';
import { useState } from 'react';
import { Dialog } from '../ui/dialog.tsx';
import { Snippet } from './snippet.tsx';

const commands = `stitchguard eval runs.jsonl --labels labels.jsonl
stitchguard train runs.jsonl --labels labels.jsonl --out weights.safetensors`;

export function ExportButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        <Download />
        Export labels
      </button>
      {open && (
        <Dialog title="Export labels" onClose={() => setOpen(false)}>
          <div className="form">
            <p className="faint">
              Marking a finding true or false labels its run. Download the labelled runs to measure
              Stitchguard on your own traffic, or to train on it.
            </p>
            <div className="downloads">
              {['runs.jsonl', 'labels.jsonl'].map((file) => (
                <a key={file} className="button" href={`/api/export/${file}`} download={file}>
                  <Download />
                  {file}
                </a>
              ))}
            </div>
            <Snippet name="the commands" code={commands} />
          </div>
        </Dialog>
      )}
    </>
  );
}
