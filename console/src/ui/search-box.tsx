import { Search } from 'lucide-react';
import { useRef } from 'react';
import { useKeys } from './use-keys.ts';

export function SearchBox(props: { name: string; value: string; onChange(value: string): void }) {
  const { name, value, onChange } = props;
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
        maxLength={500}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={({ key, currentTarget }) => key === 'Escape' && !value && currentTarget.blur()}
      />
      <kbd aria-hidden>/</kbd>
    </label>
  );
}
