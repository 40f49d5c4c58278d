"use client";

import { MantineProvider } from "@mantine/core";
import { Notifications } from "@mantine/notifications";
import { QueryClientProvider } from "@tanstack/react-query";
import { NuqsAdapter } from "nuqs/adapters/next/app";
import type { ReactNode } from "react";
import { config } from "zod";
import { queryClient } from "#api/client.ts";
import { cssVariables, theme } from "#ui/theme.ts";

// zod would try eval, which the content security policy reports as a violation.
config({ jitless: true });

export function Providers({ children }: { children: ReactNode }): ReactNode {
  return (
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} defaultColorScheme="auto">
      <QueryClientProvider client={queryClient}>
        <NuqsAdapter>{children}</NuqsAdapter>
        <Notifications limit={3} position="top-center" />
      </QueryClientProvider>
    </MantineProvider>
  );
}
