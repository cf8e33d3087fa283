import './button.css';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface Props extends ComponentProps<'button'> {
  readonly kind?: 'plain' | 'primary' | 'psionic' | 'quiet' | 'danger';
  readonly icon?: LucideIcon;
}

export function Button({ kind = 'plain', icon: Icon, className = '', children, ...rest }: Props): ReactNode {
  return (
    <button type="button" className={`button ${kind} ${className}`} {...rest}>
      {Icon && <Icon size={18} aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: Props & { icon: LucideIcon; label: string }): ReactNode {
  return <Button kind="quiet" aria-label={label} title={label} {...rest} className={`icon ${rest.className ?? ''}`} />;
}
