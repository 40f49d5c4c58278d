const OWN_FOLDERS = `
  / /etc /home /media /mnt /opt /root /run /srv /tmp /usr /var /etc/salt /etc/ssh /etc/systemd
  /usr/local /usr/local/etc /usr/local/share /usr/share /usr/src
  /var/cache /var/lib /var/log /var/run /var/spool /var/tmp /var/www`;
const WHOLE_TREES = `
  /bin /boot /dev /lib /lib32 /lib64 /proc /sbin /sys /opt/saltstack /etc/salt/pki /etc/salt/minion.d
  /usr/bin /usr/include /usr/lib /usr/lib64 /usr/libexec /usr/sbin /usr/local/bin /usr/local/lib /usr/local/sbin
  /var/cache/salt /var/lib/salt-console-host`;

const words = (list: string): string[] => list.trim().split(/\s+/);

/** Folders that belong to the system, as shell patterns. The host checks them again after following symlinks. */
export const SYSTEM_PATHS: readonly string[] = [
  ...words(OWN_FOLDERS),
  ...words(WHOLE_TREES).flatMap((folder) => [folder, `${folder}/*`]),
];

export function normalizeRemotePath(path: string): string {
  const parts = path.split("/").filter((part) => part !== "" && part !== ".");
  return `${path.startsWith("/") ? "/" : ""}${parts.join("/")}`;
}

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}

export function isSystemPath(path: string): boolean {
  return (
    /^\/home\/[^/]+$/.test(path) ||
    SYSTEM_PATHS.some((pattern) => (pattern.endsWith("*") ? path.startsWith(pattern.slice(0, -1)) : path === pattern))
  );
}
