import { UnstyledButton } from "@mantine/core";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import classes from "./ui.module.css";

/** A panel whose content is made, and so loaded, only while it is open. */
export function Fold({
  title,
  open = false,
  children,
}: {
  title: ReactNode;
  open?: boolean;
  children: ReactNode;
}): ReactNode {
  const [isOpen, setOpen] = useState(open);
  return (
    <div className="panel">
      <UnstyledButton className={classes.fold} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <ChevronRight className="dimmed" />
        {title}
      </UnstyledButton>
      {isOpen && children}
    </div>
  );
}
