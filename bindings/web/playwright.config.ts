import { defineConfig } from "@playwright/test";

export default defineConfig({
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  // These only end a test that hangs. None depends on how fast the machine is.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  projects: [
    { name: "package", testDir: "tests/package" },
    { name: "server", testDir: "tests/server" },
    { name: "firefox", testDir: "tests/firefox" },
    { name: "app", testDir: "tests/app", use: { viewport: { width: 1280, height: 800 } } },
  ],
});
