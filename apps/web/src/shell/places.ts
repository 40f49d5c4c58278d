import { atLeast, type Role } from "@salt/api/model";
import { FileCog, History, KeyRound, type LucideIcon, ScrollText, Server, Settings, Ticket, Users } from "lucide-react";
import { useSession } from "./session.ts";

export interface Place {
  label: string;
  href: string;
  icon: LucideIcon;
  role: Role;
  group: "work" | "team";
}

const PLACES: Place[] = [
  { label: "Hosts", href: "/hosts", icon: Server, role: "viewer", group: "work" },
  { label: "Configurations", href: "/configurations", icon: FileCog, role: "viewer", group: "work" },
  { label: "History", href: "/runs", icon: History, role: "viewer", group: "work" },
  { label: "Credentials", href: "/credentials", icon: KeyRound, role: "operator", group: "team" },
  { label: "Members", href: "/members", icon: Users, role: "viewer", group: "team" },
  { label: "API tokens", href: "/tokens", icon: Ticket, role: "viewer", group: "team" },
  { label: "Audit log", href: "/audit", icon: ScrollText, role: "admin", group: "team" },
  { label: "Settings", href: "/settings", icon: Settings, role: "admin", group: "team" },
];

export function usePlaces(): Place[] {
  const { team } = useSession();
  return PLACES.filter((place) => atLeast(team.role, place.role));
}
