import type { ReactNode } from 'react';

/** A page with nothing to show but a reason. */
export function Notice({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="notice" role="status">
      <h1>{title}</h1>
      {children && <div className="notice-body">{children}</div>}
    </div>
  );
}
