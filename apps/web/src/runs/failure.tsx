import { Group, ScrollArea, Text } from "@mantine/core";
import type { Failure } from "@salt/core/model";
import type { ReactNode } from "react";
import { Notice } from "#ui/tone.tsx";

export function FailureNotice({ failure, children }: { failure: Failure; children?: ReactNode }): ReactNode {
  return (
    <Notice tone={failure.code === "lost" ? "warn" : "bad"} title={failure.message}>
      {failure.detail && (
        <ScrollArea.Autosize
          mah={130}
          type="auto"
          viewportProps={{ tabIndex: 0, role: "group", "aria-label": "Details of the failure" }}
        >
          <pre className="verbatim">{failure.detail.trim()}</pre>
        </ScrollArea.Autosize>
      )}
      {failure.hint && <Text>{failure.hint}</Text>}
      {children && <Group gap="4px 16px">{children}</Group>}
    </Notice>
  );
}
