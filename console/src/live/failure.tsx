import { label } from '../ui/format.ts';

export function Failure({ error }: { error: Error | null }) {
  if (!error) return null;
  return (
    <p className="failure" role="alert">
      {label(error.message, 1000)}
    </p>
  );
}
