export interface BundleFile {
  /** Relative, with `/` between folders. */
  path: string;
  size: number;
  sha256: string;
  executable: boolean;
}

export interface BundleManifest {
  /** Sorted by path. */
  files: readonly BundleFile[];
  emptyFolders: readonly string[];
}

/** An immutable tree of files, wherever its bytes are kept. */
export interface Bundle extends BundleManifest {
  /** Set when the source was one file, and not a folder that holds one. */
  isFile?: boolean;
  /** Yields the contents of these files, one after another, in pieces of any size. */
  read(files: readonly BundleFile[]): AsyncIterable<Uint8Array>;
}

export const BUNDLE_LIMITS = { bytes: 1024 ** 3, files: 200_000, depth: 64, pathBytes: 3000 } as const;
