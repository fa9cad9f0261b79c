import { ledgerConfig } from "@openclaw-gates/gate-core";
import * as z from "zod";

export const backendName = z.enum(["router-bridge", "router-acp"]);
export type BackendName = z.output<typeof backendName>;

export const backendMode = z.enum(["native", ...backendName.options]);
export type BackendMode = z.output<typeof backendMode>;

const DAY_MS = 86_400_000;
/** A relative path that never climbs out of its folder. */
const INNER_PATH = /^(?![/~])(?!(?:.*\/)?\.\.(?:\/|$)).+$/;

const commandLine = z.union([z.string(), z.array(z.string())]);
export type CommandLine = z.output<typeof commandLine>;

function milliseconds(
  byDefault: number,
  title: string,
  description: string,
): z.ZodDefault<z.ZodInt> {
  return z.int().min(1).max(DAY_MS).default(byDefault).meta({ title, description });
}

function paths(title: string, description: string): z.ZodDefault<z.ZodArray<z.ZodString>> {
  return z.array(z.string().regex(/^[/~]/)).default([]).meta({ title, description });
}

const harness = z.strictObject({
  command: commandLine.meta({
    title: "Agent command",
    description: "Starts an agent that speaks ACP on stdin and stdout. No shell reads it.",
  }),
  mode: z.string().optional().meta({
    title: "Session mode",
    description: "The agent's mode for each session. Unset: the one in which it asks.",
  }),
  env: z
    .record(
      z.string(),
      z.string().meta({ title: "Value", description: "The variable's value.", sensitive: true }),
    )
    .default({})
    .meta({
      title: "Agent variables",
      description: "Environment variables for this agent alone.",
    }),
});

export type Harness = z.output<typeof harness>;

export const routerConfig = z.strictObject({
  backendMode: backendMode.default("native").meta({
    title: "Backend",
    description: "Where coding requests go until a /router command says otherwise.",
  }),
  scopeMode: z.enum(["thread", "session", "global"]).default("thread").meta({
    title: "Default scope",
    description: "What /router on and /router off cover without --scope.",
  }),
  routerCommand: commandLine.optional().meta({
    title: "Router command",
    description: "The router CLI, as a quoted command line or an argv array. No shell reads it.",
  }),
  routerConfigPath: z.string().optional().meta({
    title: "Router config file",
    description: "A JSON file, passed to the router with --config.",
  }),
  fallbackToNativeOnError: z.boolean().default(true).meta({
    title: "Fall back to the native agent",
    description:
      "With no sandbox or worktree, hand a message back when the backend fails before it can have changed files.",
  }),
  healthCacheTtlMs: z.number().min(0).default(30_000).meta({
    title: "Health cache (ms)",
    description: "How long the result of the health checks is reused.",
  }),
  workingDirectory: z.string().min(1).optional().meta({
    title: "Working directory",
    description: "Where jobs run. Unset: the agent's workspace, where a relative path starts too.",
  }),
  repos: z
    .record(
      z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}._-]*$/u),
      z.string().min(1).meta({ title: "Folder", description: "The repository's folder." }),
    )
    .default({})
    .meta({
      title: "Repositories",
      description: "Folders by a one-word name. Chat can pick one of these, and no other path.",
    }),
  workspace: z.enum(["shared", "worktree"]).default("shared").meta({
    title: "Workspace",
    description: "worktree gives each thread its own branch and folder, and leaves yours alone.",
  }),
  worktreeSetup: z
    .record(
      z.string(),
      z.strictObject({
        command: z.string().min(1).optional().meta({
          title: "Set-up command",
          description:
            "A shell line, such as npm ci, that runs in the sandbox before the first job.",
        }),
        copy: z.array(z.string().regex(INNER_PATH)).default([]).meta({
          title: "Files to copy",
          description: "Ignored files, such as .env, that are copied from your checkout first.",
        }),
      }),
    )
    .default({})
    .meta({
      title: "Worktree set-up",
      description: "What a fresh worktree needs, by its name in repos, or else its folder's name.",
    }),
  sandbox: z.enum(["off", "required"]).default("required").meta({
    title: "Sandbox",
    description:
      "required keeps a job to its folder with bubblewrap, or starts none. off lets it reach all that the gateway can.",
  }),
  sandboxPaths: z
    .strictObject({
      read: paths("Readable paths", "More that a sandboxed job may read, such as ~/sdk."),
      write: paths("Writable paths", "More that it may write to, such as a package cache."),
    })
    .prefault({})
    .meta({ title: "Sandbox paths", description: "Openings in the sandbox." }),
  maxMessageAgeMinutes: z.number().positive().default(15).meta({
    title: "Oldest message (minutes)",
    description: "An older message starts no job by itself. The chat is told how to run it.",
  }),
  rooms: z
    .record(
      z.string(),
      z.strictObject({
        backendMode: backendMode.optional().meta({
          title: "Backend",
          description: "This room's backendMode.",
        }),
        workingDirectory: z.string().min(1).optional().meta({
          title: "Working directory",
          description: "Where this room's jobs run.",
        }),
        repo: z.string().min(1).optional().meta({
          title: "Repository",
          description: "This room's default among repos. It beats workingDirectory.",
        }),
      }),
    )
    .default({})
    .meta({ title: "Rooms", description: "Overrides by chat or topic id." }),
  allowedSenders: z
    .array(z.string().regex(/^[\w-]+:.+$/))
    .default([])
    .meta({
      title: "Allowed senders",
      description:
        "Who may use the router besides the owners, as channel:id. Each can run commands on this machine.",
    }),
  passEnv: z.array(z.string().min(1)).default([]).meta({
    title: "Variables to pass",
    description: "Names of the gateway's environment variables that a job gets besides the basics.",
  }),
  jobTimeoutMs: milliseconds(1_800_000, "Job timeout (ms)", "A job that runs longer is ended."),
  holdMs: z.int().min(0).max(9000).default(8000).meta({
    title: "Wait before acknowledging (ms)",
    description: "A job that ends sooner is answered in one message, or can still fall back.",
  }),
  maxQueuedJobs: z.int().min(0).max(50).default(5).meta({
    title: "Queue limit",
    description: "Jobs that may wait for one working directory. More are refused.",
  }),
  storeJobText: z.boolean().default(false).meta({
    title: "Store job text",
    description: "Keep the start of each task and answer on disk, so that they outlive a restart.",
  }),
  harnesses: z.record(z.string(), harness).default({}).meta({
    title: "ACP agents",
    description: "The agents that router-acp can start, by id.",
  }),
  targetHarnessId: z.string().default("default").meta({
    title: "ACP agent",
    description: "A key of harnesses. With a single entry there, default means that entry.",
  }),
  threadBindingMode: z.enum(["per-thread", "per-session", "free"]).default("per-thread").meta({
    title: "ACP session binding",
    description: "One ACP session for each thread, for each chat, or (free) for each job.",
  }),
  acpSessionKey: z.string().nullable().default(null).meta({
    title: "ACP session key",
    description: "An ACP session id to load, or any name, for one session that all chats share.",
  }),
  permissionPolicy: z
    .enum(["approve-reads", "ask", "approve-all", "deny-all"])
    .default("approve-reads")
    .meta({
      title: "ACP permissions",
      description:
        "approve-reads allows reading in the working directory, and asks about the rest.",
    }),
  permissionTimeoutMs: milliseconds(
    300_000,
    "Permission timeout (ms)",
    "A permission request with no answer by then is denied.",
  ),
  progressIntervalMs: milliseconds(
    30_000,
    "Progress interval (ms)",
    "The shortest time between two progress messages of a job.",
  ),
  acpStartTimeoutMs: milliseconds(
    30_000,
    "ACP start-up deadline (ms)",
    "How long an agent may take to start and open its session.",
  ),
  acpIdleMs: milliseconds(
    600_000,
    "ACP idle time (ms)",
    "An agent without work is then closed. In the sandbox it ends with its job.",
  ),
  classifierModel: z.string().min(1).optional().meta({
    title: "Classifier model",
    description: "provider/model for messages that the reader is unsure of. Unset: its best guess.",
  }),
  timeoutMs: z.int().min(100).max(30_000).default(3000).meta({
    title: "Classifier timeout (ms)",
    description: "After this the message stays with the native agent.",
  }),
  ledger: ledgerConfig,
});

export type RouterConfig = z.output<typeof routerConfig>;
