// One turn of the paying clerk in a process of its own: clerk-process.ts DATABASE_URL [ANSWERS]
import { createRequire } from 'node:module';
import { createGuard } from '../../../src/guard/create-guard.ts';
import { runClerk } from './paying-clerk.ts';

const [database, answers] = process.argv.slice(2);
const load = createRequire(`${process.env.STITCHGUARD_CHECKPOINTER}/`);
const checkpointer = load('@langchain/langgraph-checkpoint-postgres').PostgresSaver.fromConnString(
  database,
);
await checkpointer.setup();
const guard = await createGuard({ config: false, policy: { strict: true } });
const resume = answers && JSON.parse(answers);
console.log(JSON.stringify(await runClerk({ kind: 'graph', guard, checkpointer, resume })));
await Promise.all([guard.close(), checkpointer.end()]);
