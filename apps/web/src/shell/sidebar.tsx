import { Kbd, Menu, UnstyledButton, useMantineColorScheme } from "@mantine/core";
import { spotlight } from "@mantine/spotlight";
import { Check, ChevronsUpDown, CircleUser, LogOut, Plus, Search } from "lucide-react";
import { usePathname, useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { switchTeam } from "#api/client.ts";
import { complain, useAction } from "#api/use-action.ts";
import { signOut } from "#auth/client.ts";
import { NewTeamForm } from "#settings/new-team.tsx";
import { openDialog } from "#ui/form.tsx";
import { Link } from "#ui/link.tsx";
import { Logo } from "#ui/logo.tsx";
import { type Place, usePlaces } from "./places.ts";
import { useSession } from "./session.ts";
import classes from "./shell.module.css";

function TeamMenu(): ReactNode {
  const { team, teams } = useSession();
  const router = useRouter();
  const switchTo = useAction(async (id: string) => {
    await switchTeam(id);
    router.push("/hosts");
  });
  return (
    <Menu position="bottom-start" width={230}>
      <Menu.Target>
        <UnstyledButton className={classes.item} mb={8} py={5} c="inherit" fw={600} aria-label={`Team: ${team.name}`}>
          <Logo />
          <span className="truncate" style={{ flex: 1 }}>
            {team.name}
          </span>
          <ChevronsUpDown className="dimmed" />
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        {teams.map(({ id, name, role }) => (
          <Menu.Item key={id} rightSection={id === team.id && <Check />} onClick={() => switchTo.mutate(id)}>
            {name} <span className="dimmed">{role}</span>
          </Menu.Item>
        ))}
        {team.role === "admin" && (
          <Menu.Item
            leftSection={<Plus />}
            onClick={() => openDialog("New team", (close) => <NewTeamForm close={close} />)}
          >
            New team
          </Menu.Item>
        )}
      </Menu.Dropdown>
    </Menu>
  );
}

const SCHEMES = [
  ["auto", "As the system"],
  ["light", "Light"],
  ["dark", "Dark"],
] as const;

function AccountMenu(): ReactNode {
  const { user } = useSession();
  const { colorScheme, setColorScheme } = useMantineColorScheme();

  return (
    <Menu position="top-start" width={230}>
      <Menu.Target>
        <UnstyledButton className={classes.item} mt="auto" aria-label={`Account: ${user.name}`}>
          <CircleUser />
          <span className="truncate">{user.name}</span>
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item component={Link} href="/account">
          Your account
        </Menu.Item>
        <Menu.Divider />
        {SCHEMES.map(([scheme, label]) => (
          <Menu.Item
            key={scheme}
            rightSection={scheme === colorScheme && <Check />}
            onClick={() => setColorScheme(scheme)}
          >
            {label}
          </Menu.Item>
        ))}
        <Menu.Divider />
        <Menu.Item leftSection={<LogOut />} onClick={() => void signOut().catch(complain)}>
          Sign out
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}

export function Sidebar({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const pathname = usePathname();
  const places = usePlaces();
  const links = (group: Place["group"]): ReactNode =>
    places
      .filter((place) => place.group === group)
      .map(({ href, label, icon: Icon }) => (
        <Link
          key={href}
          href={href}
          className={classes.item}
          aria-current={pathname.startsWith(href) ? "page" : undefined}
          onClick={onNavigate}
        >
          <Icon />
          {label}
        </Link>
      ));
  return (
    <nav className={classes.sidebar} aria-label="Main">
      <TeamMenu />
      <UnstyledButton className={classes.item} onClick={spotlight.open} visibleFrom="md">
        <Search />
        Go to
        <Kbd ml="auto" size="xs">
          Ctrl K
        </Kbd>
      </UnstyledButton>
      {links("work")}
      <div className={classes.heading}>Team</div>
      {links("team")}
      <AccountMenu />
    </nav>
  );
}
