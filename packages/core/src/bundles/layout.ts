import type { BundleManifest } from "./bundle.ts";

export interface BundleRoots {
  /** The folder that holds the states, where `""` is the bundle itself. */
  states?: string;
  pillar?: string;
}

const STATE_FOLDERS = ["salt", "states", "srv/salt", "salt/states", "salt/roots/salt", "saltstack/salt", "roots/salt"];
const PILLAR_FOLDERS = [
  "pillar",
  "pillars",
  "srv/pillar",
  "salt/pillar",
  "salt/roots/pillar",
  "saltstack/pillar",
  "roots/pillar",
];

function within(paths: readonly string[], folder: string): string[] {
  return paths.filter((path) => path.startsWith(`${folder}/`)).map((path) => path.slice(folder.length + 1));
}

/** Finds the trees in an upload: through wrapping folders, and in a repository that holds both. */
export function findRoots(manifest: BundleManifest, kind: "states" | "pillar" = "states"): BundleRoots {
  const search = (paths: readonly string[], prefix: string): BundleRoots => {
    const here = { [kind]: prefix.replace(/\/$/, "") };
    if (paths.includes("top.sls")) return here;
    const withTop = (folders: string[]): string | undefined =>
      folders.find((folder) => paths.includes(`${folder}/top.sls`));
    const withSls = (folders: string[]): string | undefined =>
      folders.find((folder) => within(paths, folder).some((path) => path.endsWith(".sls")));
    const pillar = withTop(PILLAR_FOLDERS);
    // With no top file, a lone salt/ folder is as likely the formula of that name.
    const states = withTop(STATE_FOLDERS) ?? (pillar && withSls(STATE_FOLDERS));
    if (states || (pillar && kind === "pillar"))
      return { states: states && prefix + states, pillar: pillar && prefix + pillar };

    const [wrapper = ""] = (paths[0] ?? "").split("/");
    const inner = within(paths, wrapper);
    // A lone folder of SLS files, such as nginx/init.sls, is a state's own name and not a wrapper.
    const isState = !inner.includes("top.sls") && inner.some((path) => /^[^/.]+\.sls$/.test(path));
    return inner.length > 0 && inner.length === paths.length && !isState ? search(inner, `${prefix}${wrapper}/`) : here;
  };
  return search(
    manifest.files.map((file) => file.path),
    "",
  );
}

export function hasTopFile(manifest: BundleManifest, folder = ""): boolean {
  return manifest.files.some((file) => file.path === (folder ? `${folder}/top.sls` : "top.sls"));
}

/** The names that `custom_state` can take for this tree, outermost first. */
export function listSlsNames(manifest: BundleManifest): string[] {
  const names = manifest.files
    .map((file) => file.path)
    .filter((path) => /^[^._][^.]*\.sls$/.test(path) && path !== "top.sls" && path !== "init.sls")
    .map((path) => path.replace(/(\/init)?\.sls$/, "").replaceAll("/", "."));
  return [...new Set(names)].toSorted((a, b) => a.split(".").length - b.split(".").length || a.localeCompare(b));
}

/** The file that Salt reads for an SLS name, in a tree with one root. */
export function findSlsFile(manifest: BundleManifest, sls: string): string | undefined {
  const stem = sls.replaceAll(".", "/");
  return [`${stem}.sls`, `${stem}/init.sls`].find((path) => manifest.files.some((file) => file.path === path));
}
