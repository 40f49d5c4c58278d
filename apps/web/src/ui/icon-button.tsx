import { ActionIcon, type ActionIconProps, Menu, Tooltip } from "@mantine/core";
import { Ellipsis, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface IconButtonProps extends ActionIconProps {
  icon: LucideIcon;
  label: string;
  onClick?: () => void;
}

export function IconButton({ icon: Icon, label, ...rest }: IconButtonProps): ReactNode {
  return (
    <Tooltip label={label}>
      <ActionIcon aria-label={label} {...rest}>
        <Icon />
      </ActionIcon>
    </Tooltip>
  );
}

export function MoreMenu({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Menu>
      <Menu.Target>
        <ActionIcon aria-label={label} size={30}>
          <Ellipsis />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>{children}</Menu.Dropdown>
    </Menu>
  );
}
