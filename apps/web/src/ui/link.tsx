import { Anchor, Button, type ButtonProps } from "@mantine/core";
import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";
import classes from "./ui.module.css";

type LinkProps = Omit<ComponentProps<typeof NextLink>, "href"> & { href: string };

/** A list holds hundreds of links, and prefetching would ask the server for each. */
export function Link(props: LinkProps): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}

export function RowLink(props: LinkProps): ReactNode {
  return <Link className={classes.rowLink} {...props} />;
}

export function TextLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Anchor component={Link} href={href} underline="always">
      {children}
    </Anchor>
  );
}

export function ButtonLink(props: ButtonProps & { href: string }): ReactNode {
  return <Button component={Link} {...props} />;
}
