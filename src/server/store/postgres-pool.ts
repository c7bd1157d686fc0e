import pg from 'pg';

interface Connection {
  query(text: string, values?: unknown[]): Promise<pg.QueryResult>;
  release(): void;
}

function settings(scope: 'session' | 'local', schema: string): string {
  return [`search_path = ${schema}`, 'jit = off', 'idle_in_transaction_session_timeout = 60000']
    .map((setting) => `set ${scope} ${setting}`)
    .join('; ');
}

/** Puts every statement in a transaction that begins with our settings. */
function withLocalSettings(client: pg.PoolClient, schema: string): Connection {
  const begin = `begin; ${settings('local', schema)}`;
  let isInTransaction = false;
  return {
    release: () => client.release(),
    async query(text, values) {
      if (isInTransaction) {
        isInTransaction = !/^(?:commit|rollback)$/i.test(text);
        return client.query(text, values);
      }
      isInTransaction = /^begin$/i.test(text);
      const begun = await client.query(begin);
      if (isInTransaction) return begun;
      // After an error, a commit rolls back.
      return client.query(text, values).finally(() => client.query('commit'));
    },
  };
}

/**
 * Connections whose statements run in one schema. A pooler such as PgBouncer refuses settings at
 * start-up, and may give each transaction another session, so behind one they are set each time.
 */
export function openPool(url: string, schema: string, config: pg.PoolConfig) {
  const direct = new WeakSet<pg.ClientBase>();
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'stitchguard',
    connectionTimeoutMillis: 5000,
    query_timeout: 60_000,
    keepAlive: true,
    ...config,
    async onConnect(client) {
      // A lost connection fails its query, which is where it is reported.
      client.on('error', () => {});
      const { rows } = await client.query('select pg_backend_pid() as pid');
      // A pooler greets its clients with a process id that it makes up.
      if (!('processID' in client) || client.processID !== rows[0].pid) return;
      await client.query(settings('session', schema));
      direct.add(client);
    },
  }).on('error', () => {});
  const connect = async (): Promise<Connection> => {
    const client = await pool.connect();
    return direct.has(client) ? client : withLocalSettings(client, schema);
  };
  const query: Connection['query'] = async (text, values) => {
    const connection = await connect();
    return connection.query(text, values).finally(() => connection.release());
  };
  // All that Kysely and BullMQ use of a pool.
  return { connect, query, end: () => pool.end(), on: pool.on.bind(pool) } as unknown as pg.Pool;
}
