import 'canfield-game';
import * as Dialog from '@radix-ui/react-dialog';
import { useState } from 'react';

export function GameDialog() {
  const [isOpen, setOpen] = useState(true);
  return (
    <Dialog.Root open={isOpen} onOpenChange={setOpen}>
      <Dialog.Content
        aria-describedby={undefined}
        onEscapeKeyDown={(event) => event.preventDefault()}
        onKeyDown={(event) => event.key === 'Escape' && setOpen(false)}
      >
        <Dialog.Title tabIndex={0}>Canfield</Dialog.Title>
        <canfield-game />
        <Dialog.Close>Leave</Dialog.Close>
      </Dialog.Content>
    </Dialog.Root>
  );
}
