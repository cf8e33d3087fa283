import { FolderOpen } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Button } from './Button.tsx';

interface Props {
  readonly accept?: string;
  readonly onFile: (file: File) => void;
  readonly children: ReactNode;
}

export function FileButton({ accept, onFile, children }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={FolderOpen} onClick={() => input.current!.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Otherwise the same file, once mended, could not be picked again.
          target.value = '';
          if (file) onFile(file);
        }}
      />
    </>
  );
}
