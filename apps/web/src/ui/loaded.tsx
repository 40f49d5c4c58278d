import { Button, EmptyState, Skeleton, Stack } from "@mantine/core";
import { CircleAlert, type LucideIcon, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { codeOf, describeError } from "#api/errors.ts";

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  /** What to do next. */
  children: ReactNode;
  action?: ReactNode;
}

export function Empty({ icon: Icon, title, children, action }: EmptyProps): ReactNode {
  return (
    <EmptyState
      py={48}
      px="md"
      size="sm"
      withIndicatorBackground
      icon={<Icon style={{ width: 22, height: 22 }} />}
      title={title}
      description={children}
    >
      {action && <EmptyState.Actions>{action}</EmptyState.Actions>}
    </EmptyState>
  );
}

export function Loading({ lines = 3 }: { lines?: number }): ReactNode {
  return (
    <Stack component="output" aria-label="Loading" gap="sm" p="md">
      {["40%", "90%", "70%"].slice(0, lines).map((width) => (
        <Skeleton key={width} height={18} width={width} />
      ))}
    </Stack>
  );
}

interface LoadedProps<Data> {
  query: { data: Data; error: unknown; refetch: () => unknown };
  children: (data: Exclude<Data, undefined>) => ReactNode;
}

/** The loading and error states of a query. What was loaded stays on screen when only a refresh fails. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  const code = codeOf(query.error);
  if (code === "NOT_FOUND" || code === "FORBIDDEN") {
    return (
      <Empty icon={SearchX} title={describeError(query.error)}>
        Check the address, or ask an admin of the team that owns it for access.
      </Empty>
    );
  }
  if (query.data !== undefined) return children(query.data as Exclude<Data, undefined>);
  if (!query.error) return <Loading />;
  return (
    <Empty
      icon={CircleAlert}
      title="This could not be loaded"
      action={<Button onClick={() => query.refetch()}>Try again</Button>}
    >
      {describeError(query.error)}
    </Empty>
  );
}
