import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

export function IconButton({
  icon: Icon,
  name,
  ...rest
}: { icon: LucideIcon; name: string } & ComponentProps<'button'>) {
  return (
    <button type="button" className="icon-button" aria-label={name} title={name} {...rest}>
      <Icon />
    </button>
  );
}
