import { FileUp, RadioTower, ShieldCheck } from 'lucide-react';
import example from '../../../examples/runs/trip-attacked.json?url';
import { useTitle } from '../ui/use-title.ts';
import { Snippet } from './snippet.tsx';
import { chooseFiles, upload } from './upload.ts';
import { useMayManage, useSession } from './use-session.ts';

function exporterSettings(tokenRequired: boolean): string {
  return [
    `export OTEL_EXPORTER_OTLP_ENDPOINT=${location.origin}`,
    'export OTEL_EXPORTER_OTLP_PROTOCOL=http/protobuf',
    ...(tokenRequired
      ? ['export OTEL_EXPORTER_OTLP_HEADERS="Authorization=Bearer%20$STITCHGUARD_SEND_TOKEN"']
      : []),
  ].join('\n');
}

const guardSetup = () => `import { createGuard } from 'stitchguard';

const guard = await createGuard({ server: { url: '${location.origin}' } });`;

async function exampleFile(): Promise<File[]> {
  return [new File([await (await fetch(example)).blob()], 'trip-attacked.json')];
}

export function ConnectPage({ title }: { title: string }) {
  const tokenRequired = useSession().data?.tokenRequired ?? false;
  const mayManage = useMayManage();
  useTitle(title);
  return (
    <div className="page connect">
      <h1>{title}</h1>
      <p className="faint">
        Runs appear here as they are analysed. There are three ways to send one.
      </p>
      <section className="panel way">
        <RadioTower />
        <h2>Point an OpenTelemetry exporter here</h2>
        <p className="faint">
          Have your instrumentation record message content. A run without it is incomplete.
        </p>
        <Snippet name="the exporter's settings" code={exporterSettings(tokenRequired)} />
      </section>
      <section className="panel way">
        <ShieldCheck />
        <h2>Connect a guard</h2>
        <p className="faint">
          It decides in your process, sends its log and its questions here, and follows your
          quarantines and exceptions.
          {tokenRequired && ' It takes its token from STITCHGUARD_SEND_TOKEN.'}
        </p>
        <Snippet name="the guard's setup" code={guardSetup()} />
      </section>
      <section className="panel way">
        <FileUp />
        <h2>Drop a trace file on this page</h2>
        <p className="faint">
          Any file that <code>stitchguard scan</code> reads, plain or gzipped.
          {!mayManage && ' Your token may not upload.'}
        </p>
        {mayManage && (
          <div className="downloads">
            <button type="button" className="button primary" onClick={() => upload(exampleFile())}>
              Try an example attack
            </button>
            <button type="button" className="button" onClick={chooseFiles}>
              Choose a file
            </button>
          </div>
        )}
      </section>
    </div>
  );
}
