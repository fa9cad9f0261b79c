export const NO_POLICY =
  "The router CLI has no permission policy: its agents edit files and run commands without asking. permissionPolicy holds only for router-acp.";
