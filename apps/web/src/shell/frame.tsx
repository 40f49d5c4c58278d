import { Box, Burger, Drawer } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { type ReactNode, useEffect } from "react";
import { loadScreen } from "#runs/log/terminal.tsx";
import { ChangeFeed } from "./change-feed.tsx";
import { GoTo } from "./go-to.tsx";
import { useSession } from "./session.ts";
import { Sidebar } from "./sidebar.tsx";
import classes from "./shell.module.css";

export function Frame({ children }: { children: ReactNode }): ReactNode {
  const { team } = useSession();
  const [menuOpen, menu] = useDisclosure();
  // So that the terminal is ready by the time that someone clicks Run. The run's page reports a failure to load it.
  useEffect(() => void loadScreen().catch(() => undefined), []);
  return (
    <>
      <header>
        <a href="#content" className={classes.skip}>
          Skip to content
        </a>
        <Box className={classes.desktop} visibleFrom="md">
          <Sidebar />
        </Box>
        <Box className={classes.topBar} hiddenFrom="md">
          <Burger size="sm" opened={menuOpen} onClick={menu.open} aria-label="Menu" />
          {team.name}
        </Box>
      </header>
      <Drawer opened={menuOpen} onClose={menu.close} size={260} title="Salt Console" styles={{ body: { padding: 0 } }}>
        <Sidebar onNavigate={menu.close} />
      </Drawer>
      <main id="content" tabIndex={-1} className={classes.main}>
        {children}
      </main>
      <GoTo />
      <ChangeFeed />
    </>
  );
}
