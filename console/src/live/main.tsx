import { QueryClientProvider } from '@tanstack/react-query';
import { mount } from '../ui/mount.tsx';
import '../styles/live.css';
import '../styles/guard.css';
import '../styles/incidents.css';
import { App } from './app.tsx';
import { queryClient } from './query-client.ts';
import { watchForKey } from './server-key.ts';

watchForKey(() => queryClient.invalidateQueries({ queryKey: ['session'] }));
mount(
  <QueryClientProvider client={queryClient}>
    <App />
  </QueryClientProvider>,
);
