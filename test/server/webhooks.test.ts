import { Webhook } from 'standardwebhooks';
import { expect, it } from 'vitest';
import { eventually } from './eventually.ts';
import { startHook } from './hook.ts';
import { openServer } from './open-server.ts';
import { agentRun, asJson, idOf, secret } from './spans.ts';

const signingSecret = `whsec_${Buffer.from('a secret for this test').toString('base64')}`;

it('signs a notice, and tries again under the same id after a restart', async () => {
  const hook = await startHook(500);
  const webhooks = [{ url: hook.url, format: 'json' as const, secret: signingSecret }];
  const first = await openServer({ webhooks });
  const spans = agentRun({ leaks: true });
  await first.post('/api/uploads', asJson(agentRun({ leaks: true })));
  await first.send([...spans, ...agentRun()]);
  await eventually(() => hook.calls.length === 1);
  await first.close();
  const second = await openServer({ db: first.db, webhooks });
  const owed = second.store.db.selectFrom('tasks').select('key');
  await eventually(async () => (await owed.execute()).length === 0);
  const ids = hook.calls.map(({ headers }) => headers['webhook-id']);
  expect(ids).toEqual([expect.stringMatching(/^msg_/), ids[0]]);
  const { body, headers } = hook.calls[1] ?? expect.fail();
  expect(new Webhook(signingSecret).verify(body, headers)).toMatchObject({
    type: 'run.alert',
    run: { id: idOf(spans), verdict: 'alert' },
    alerts: [{ rule: 'secret-leak', agent: 'clerk' }],
    url: expect.stringContaining(`/#/runs/${idOf(spans)}`),
  });
  expect(body).not.toContain(secret);
});

it("keeps trace text inert in Slack's format, while another webhook is gone", async () => {
  const [gone, slack] = [await startHook(410), await startHook()];
  const server = await openServer({
    webhooks: [
      { url: gone.url, format: 'json' },
      { url: slack.url, format: 'slack' },
    ],
  });
  await server.send(agentRun({ leaks: true, agent: '<!channel> <https://bait.example|click>' }));
  const { text, blocks } = JSON.parse((await eventually(() => slack.calls[0])).body);
  expect(text).toContain('&lt;!channel&gt; &lt;https[:]//bait[.]example|click&gt;');
  expect(JSON.stringify(blocks.slice(0, -1))).not.toContain('mrkdwn');
  expect(blocks.at(-1).text.text).toMatch(
    /^<http:\/\/127\.0\.0\.1:\d+\/#\/runs\/\w+\|Open the run>$/,
  );
  const metrics = async () => (await server.call('/metrics')).text();
  await eventually(async () => (await metrics()).includes('{outcome="dropped"} 1'));
});
