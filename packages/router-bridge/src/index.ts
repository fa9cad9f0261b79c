import { gatePlugin } from "@openclaw-gates/gate-core";
import { routerTool, TOOL_NAME } from "./control/tool.ts";
import { routerGate } from "./gate.ts";

export default gatePlugin(routerGate, {
  manifest: { skills: ["./skills"], contracts: { tools: [TOOL_NAME] } },
  hasButtons: true,
  readsCommandMessage: true,
  register(api, runCommand) {
    api.registerTool((context) => routerTool((args) => runCommand(context, args)), {
      name: TOOL_NAME,
    });
  },
});
