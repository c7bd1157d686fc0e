import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { createDesk } from './desk-server.ts';

const [ledger = '', description] = process.argv.slice(2);
serveStdio(() => createDesk({ ledger, description }));
