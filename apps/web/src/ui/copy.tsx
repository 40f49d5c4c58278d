import { useClipboard } from "@mantine/hooks";
import { Check, Copy, X } from "lucide-react";
import type { ReactNode } from "react";
import { complain } from "#api/use-action.ts";
import { IconButton } from "./icon-button.tsx";
import classes from "./ui.module.css";

export function CopyButton({ label, text }: { label: string; text: () => string | Promise<string> }): ReactNode {
  const { copy, copied, error } = useClipboard();
  // Browsers give the clipboard only to HTTPS pages and to localhost.
  if (error) return <IconButton icon={X} label="The browser refused. Select the text and copy it" />;
  return (
    <IconButton
      icon={copied ? Check : Copy}
      label={copied ? "Copied" : label}
      onClick={() => void Promise.resolve(text()).then(copy, complain)}
    />
  );
}

/** Text that is meant to be read exactly, or pasted elsewhere. */
export function Snippet({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <div className={classes.snippet}>
      <figure aria-label={label} style={{ margin: 0 }}>
        <pre className="verbatim">{children}</pre>
      </figure>
      <CopyButton label="Copy" text={() => children} />
    </div>
  );
}
