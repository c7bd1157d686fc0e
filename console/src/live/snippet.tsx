import { Check, Copy } from 'lucide-react';
import { useRef, useState } from 'react';
import { IconButton } from '../ui/icon-button.tsx';

export function Snippet({ name, code }: { name: string; code: string }) {
  const text = useRef<HTMLPreElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(code);
      setCopied(true);
    } catch {
      // There is no clipboard over plain HTTP, so the reader copies the selection.
      if (text.current) getSelection()?.selectAllChildren(text.current);
    }
  };
  return (
    <div className="snippet">
      <pre ref={text}>{code}</pre>
      <IconButton
        icon={copied ? Check : Copy}
        name={copied ? 'Copied' : `Copy ${name}`}
        onClick={copy}
        onBlur={() => setCopied(false)}
      />
    </div>
  );
}
