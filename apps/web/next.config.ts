import type { NextConfig } from "next";

const config: NextConfig = {
  output: "export",
  // `npm test` checks the types, so a first start need not wait for that.
  typescript: { ignoreBuildErrors: true },
  agentRules: false,
};

export default config;
