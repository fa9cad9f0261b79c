import { complaintOf, run } from "../git/run.ts";

/**
 * Root keeps its capabilities unless they are dropped. It is left the one without which Codex
 * cannot start its own sandbox inside this one. The network stays shared.
 */
export const ISOLATION = [
  ..."--unshare-pid --unshare-ipc --unshare-uts --die-with-parent --new-session".split(" "),
  ..."--cap-drop ALL --proc /proc --dev /dev".split(" "),
  ...(process.getuid?.() === 0 ? ["--cap-add", "CAP_SETFCAP"] : []),
];

/**
 * Goes before a command. A sandbox dies with its first process, and Claude's adapter exits before
 * Claude has saved its session, so this gives the others up to a second. Signal 0 only looks.
 */
export const LINGERING = [
  "/bin/sh",
  "-c",
  '"$@"; code=$?; for _ in 1 2 3 4 5 6 7 8 9 10; do kill -0 -1 2>/dev/null && sleep 0.1; done; exit $code',
  "sandbox",
];

const OR_OFF = `set sandbox to "off" in the plugin's config, which lets a job read and change all that the gateway can.`;

export const SANDBOX_IS_OFF = `The sandbox is off, so a job can read and change all that the gateway can. Remove sandbox from the plugin's config to switch it on.`;

/** Why no sandbox can be had here, with the ways on. */
export async function sandboxProblem(): Promise<string | undefined> {
  if (process.platform !== "linux") {
    return `jobs run in a sandbox, which needs Linux. Fix: Run the gateway on Linux with bubblewrap, or ${OR_OFF}`;
  }
  const tried = await run("bwrap", ["--ro-bind", "/", "/", ...ISOLATION, "true"], {}).catch(
    () => undefined,
  );
  if (!tried) {
    return `jobs run in a sandbox, which needs bubblewrap. Fix: Install the package bubblewrap, or ${OR_OFF}`;
  }
  if (tried.code === 0) return undefined;
  return `jobs run in a sandbox, and bubblewrap cannot start here (${complaintOf(tried)}). Fix: Allow user namespaces for it, or ${OR_OFF}`;
}
