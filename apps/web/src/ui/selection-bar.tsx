import { Button, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import classes from "./ui.module.css";

/** Floats under a list while rows of it are ticked. */
export function SelectionBar({
  summary,
  onClear,
  children,
}: {
  summary: string;
  onClear: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Group component="section" aria-label="Selection" className={classes.floating} gap={8} mx="auto" w="fit-content">
      <Text component="output" px={6}>
        {summary}
      </Text>
      {children}
      <Button variant="default" onClick={onClear}>
        Clear
      </Button>
    </Group>
  );
}
