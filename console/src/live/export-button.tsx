import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useState } from 'react';
import type { LabelCounts } from '../../../src/server/api/console-schemas.ts';
import { Dialog } from '../ui/dialog.tsx';
import { amount, number } from '../ui/format.ts';
import { get } from './api.ts';
import { Failure } from './failure.tsx';
import { Snippet } from './snippet.tsx';

const commands = `stitchguard eval runs.jsonl --labels labels.jsonl
stitchguard train runs.jsonl --labels labels.jsonl --out weights.safetensors`;

function Counts() {
  const { data, error } = useQuery({
    queryKey: ['list', 'labels'],
    queryFn: () => get<LabelCounts>('/export/counts'),
    gcTime: 0,
  });
  if (!data) return <Failure error={error} />;
  const { labels, unsettled } = data;
  const total = labels.reduce((sum, { runs }) => sum + runs, 0);
  const each = labels.map(({ label, runs }) => `${number(runs)} ${label}`).join(', ');
  return (
    <p>
      <b>{total > 0 ? `${amount(total, 'labelled run')}: ${each}.` : 'No run is labelled yet.'}</b>
      {unsettled > 0 &&
        ` Left out: ${amount(unsettled, 'run')} with marks that give no label. Mark the other findings, or pick a label.`}
    </p>
  );
}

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
            <Counts />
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
