import { atLeast, type Role } from "@salt/api/model";
import {
  Bell,
  CalendarClock,
  Cpu,
  Layers,
  LayoutDashboard,
  ShieldCheck,
  GitBranch,
  FileCog,
  History,
  KeyRound,
  type LucideIcon,
  ScrollText,
  Server,
  Settings,
  Ticket,
  Users,
} from "lucide-react";
import { useSession } from "./session.ts";

export interface Place {
  label: string;
  href: string;
  icon: LucideIcon;
  role: Role;
  group: "work" | "team";
}

const PLACES: Place[] = [
  { label: "Overview", href: "/overview", icon: LayoutDashboard, role: "viewer", group: "work" },
  { label: "Hosts", href: "/hosts", icon: Server, role: "viewer", group: "work" },
  { label: "Configurations", href: "/configurations", icon: FileCog, role: "viewer", group: "work" },
  { label: "Rollouts", href: "/rollouts", icon: Layers, role: "viewer", group: "work" },
  { label: "Schedules", href: "/schedules", icon: CalendarClock, role: "viewer", group: "work" },
  { label: "Approvals", href: "/approvals", icon: ShieldCheck, role: "viewer", group: "work" },
  { label: "History", href: "/runs", icon: History, role: "viewer", group: "work" },
  { label: "Credentials", href: "/credentials", icon: KeyRound, role: "operator", group: "team" },
  { label: "Git sources", href: "/git", icon: GitBranch, role: "operator", group: "team" },
  { label: "Members", href: "/members", icon: Users, role: "viewer", group: "team" },
  { label: "API tokens", href: "/tokens", icon: Ticket, role: "viewer", group: "team" },
  { label: "Workers", href: "/workers", icon: Cpu, role: "viewer", group: "team" },
  { label: "Notifications", href: "/notifications", icon: Bell, role: "admin", group: "team" },
  { label: "Audit log", href: "/audit", icon: ScrollText, role: "admin", group: "team" },
  { label: "Settings", href: "/settings", icon: Settings, role: "admin", group: "team" },
];

export function usePlaces(): Place[] {
  const { team } = useSession();
  return PLACES.filter((place) => atLeast(team.role, place.role));
}
