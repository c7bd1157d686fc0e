import { useMemo } from 'react';
import { RunView } from '../run/run-view.tsx';
import { useRoute } from '../ui/route.ts';
import { Shell } from '../ui/shell.tsx';
import type { Scan } from './read-scan.ts';
import { ScanPage } from './scan-page.tsx';

/** The page that `scan --format html` writes. Runs go by number, since files may repeat an id. */
export function FileApp({ scan }: { scan: Scan }) {
  const { id } = useRoute();
  const scanned = Object.values(scan.verdicts).reduce((sum, count) => sum + count);
  const isAlone = scanned === 1 && scan.reports.length === 1 && scan.unreadable === 0;
  const index = isAlone ? 0 : Number(id) - 1;
  const report = scan.reports[index];
  const transcript = useMemo(() => report && scan.transcriptAt(index), [scan, index, report]);
  return (
    <Shell
      links={
        !isAlone && (
          <a href="#/" aria-current={report ? undefined : 'page'}>
            Runs
          </a>
        )
      }
      tools={<span className="faint wide">Report by version {scan.version}</span>}
    >
      {report && transcript ? (
        <RunView report={report} transcript={transcript} />
      ) : (
        <ScanPage scan={scan} />
      )}
    </Shell>
  );
}
