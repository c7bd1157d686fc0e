import { label } from './format.ts';
import { usePaged } from './use-paged.tsx';

export function ErrorList({ errors }: { errors: string[] }) {
  const [shown, more] = usePaged([...errors.entries()], 5);
  return (
    <>
      <ul className="errors">
        {shown.map(([place, error]) => (
          <li key={place}>{label(error, 1000)}</li>
        ))}
      </ul>
      {more}
    </>
  );
}
