import type { NextConfig } from "next";

const config: NextConfig = {
  agentRules: false,
  devIndicators: false,
  poweredByHeader: false,
  images: { unoptimized: true },
  // `tsc` checks the types.
  typescript: { ignoreBuildErrors: true },
  experimental: { agentUpgrade: false, optimizePackageImports: ["@mantine/core", "@mantine/hooks"] },
};

export default config;
