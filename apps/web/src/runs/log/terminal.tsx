import { useComputedColorScheme } from "@mantine/core";
import { type ReactNode, type RefObject, useEffect, useRef, useState } from "react";
import { complain } from "#api/use-action.ts";
import type { LogWindow } from "./log-window.ts";
import type { Screen } from "./screen.ts";
import classes from "../runs.module.css";

let loadedScreen: typeof Screen | undefined;

/** xterm.js needs a browser, and measures its font once, so both come first. */
export async function loadScreen(): Promise<typeof Screen> {
  const [module] = await Promise.all([import("./screen.ts"), document.fonts.load('12px "JetBrains Mono Variable"')]);
  return (loadedScreen = module.Screen);
}

export function Terminal({ log, screenRef }: { log: LogWindow; screenRef: RefObject<Screen | null> }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [Loaded, setLoaded] = useState(() => loadedScreen);
  const scheme = useComputedColorScheme("light", { getInitialValueInEffect: false });
  useEffect(() => {
    loadScreen().then((loaded) => setLoaded(() => loaded), complain);
  }, []);
  useEffect(() => {
    if (!Loaded || !element.current) return;
    const screen = new Loaded(element.current);
    screenRef.current = screen;
    log.attach(screen);
    return () => {
      log.detach();
      screen.dispose();
    };
  }, [Loaded, log, screenRef]);
  useEffect(() => screenRef.current?.setColorScheme(scheme), [Loaded, scheme, screenRef]);
  return (
    <div className={classes.terminal}>
      <div ref={element} />
    </div>
  );
}
