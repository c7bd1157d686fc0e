import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import '../styles/base.css';
import '../styles/controls.css';
import '../styles/shell.css';
import '../styles/list.css';
import '../styles/run.css';
import '../styles/graph.css';
import '../styles/findings.css';
import '../styles/transcript.css';
import { Boundary } from './boundary.tsx';

export function mount(app: ReactNode): void {
  const root = document.createElement('div');
  root.className = 'app';
  document.body.replaceChildren(root);
  createRoot(root).render(<Boundary>{app}</Boundary>);
}
