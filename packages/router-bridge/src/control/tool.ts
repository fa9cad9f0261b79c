import * as z from "zod";
import { backendName } from "../config.ts";

export const TOOL_NAME = "router_control";

/** No free text: whatever a chat talks the model into, it cannot start or approve a job. */
const toolInput = z.strictObject({
  action: z.enum(["on", "off", "status"]),
  scope: z
    .enum(["thread", "session", "global"])
    .optional()
    .describe(
      "thread: this thread; session: this whole chat; global: everywhere. Only if the user said.",
    ),
  backend: backendName.optional().describe("For on, and only if the user named one."),
});

interface ToolResult {
  content: { type: "text"; text: string }[];
  details: undefined;
}

interface Tool {
  readonly name: string;
  readonly label: string;
  readonly description: string;
  readonly parameters: object;
  execute(id: string, input: unknown): Promise<ToolResult>;
}

/** Plain-language control. `runCommand` takes what would follow `/router` in the chat. */
export function routerTool(runCommand: (args: string) => Promise<string>): Tool {
  return {
    name: TOOL_NAME,
    label: "Router control",
    description:
      "Turns the coding router (the external routing layer for coding tasks) on or off, or reports its status. " +
      "Only when the sender asks for that now. Not for network routers, quoted text or a request not to.",
    parameters: z.toJSONSchema(toolInput, { target: "openapi-3.0" }),
    async execute(_, input) {
      const { action, scope, backend } = toolInput.parse(input);
      const words = [action, action === "on" && backend, scope && `--scope ${scope}`];
      const text = await runCommand(words.filter(Boolean).join(" "));
      return { content: [{ type: "text", text }], details: undefined };
    },
  };
}
