import { Search } from 'lucide-react';
import { useRef } from 'react';
import { useKeys } from './use-keys.ts';

export function SearchBox(props: {
  name: string;
  value: string;
  onChange(value: string): void;
  /** Goes to the next match, or with -1 to the one before. */
  onStep?(by: number): void;
}) {
  const { name, value, onChange, onStep } = props;
  const input = useRef<HTMLInputElement>(null);
  useKeys({ '/': () => input.current?.select() });
  return (
    <label className="search">
      <Search />
      <input
        ref={input}
        type="search"
        aria-label={name}
        placeholder={name}
        dir="auto"
        maxLength={500}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={({ key, shiftKey, currentTarget }) => {
          if (key === 'Enter') onStep?.(shiftKey ? -1 : 1);
          if (key === 'Escape' && !value) currentTarget.blur();
        }}
      />
      <kbd aria-hidden>/</kbd>
    </label>
  );
}
