// Times an alert, from the exporter's last span to the API, on a server that has just started.
import { parseArgs } from 'node:util';
import { clientOf } from '../test/server/client.ts';
import { eventually } from '../test/server/eventually.ts';
import { exporterPython, exportJavaScriptRun, exportPythonRun } from '../test/server/export-run.ts';
import { benchFlags, newDatabase, print, startServe } from './server-process.ts';

const { values: flags } = parseArgs({ options: benchFlags });
const exporters = {
  javascript: (url: string) => exportJavaScriptRun(url, 'protobuf'),
  ...(exporterPython && { python: exportPythonRun }),
};

const database = await newDatabase(flags.postgres);
const server = await startServe(flags.cli, database.location);
try {
  const client = clientOf(server.url);
  let runs = 0;
  for (const [exporter, exportRun] of Object.entries(exporters)) {
    const alertMs: number[] = [];
    for (let round = 0; round < 3; round++) {
      await exportRun(server.url);
      const sent = performance.now();
      runs++;
      await eventually(async () => (await client.ids('verdict=alert')).length === runs);
      alertMs.push(performance.now() - sent);
    }
    print({ exporter, alertMs });
  }
} finally {
  await server.stop();
  await database.remove();
}
