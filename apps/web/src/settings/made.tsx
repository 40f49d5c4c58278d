import { Button, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Snippet } from "#ui/copy.tsx";

interface MadeProps {
  label: string;
  text: string;
  close: () => void;
  /** What to do with it. */
  children: ReactNode;
}

/** The last step of a dialog that makes something to copy. */
export function Made({ label, text, close, children }: MadeProps): ReactNode {
  return (
    <Stack gap="sm">
      <Text>{children}</Text>
      <Snippet label={label}>{text}</Snippet>
      <Button ml="auto" onClick={close}>
        Done
      </Button>
    </Stack>
  );
}
