declare module "boardgame.io/dist/cjs/server.js" {
  export * from "boardgame.io/server";
}
