/** The host's own chat commands, for a replay, which has no host to ask. A test keeps it whole. */
export const HOST_COMMANDS: ReadonlySet<string> = new Set(
  `acp activation agents allowlist approve bash btw commands compact config context dashboard debug
  diagnostics elev elevated exec export export-session export-trajectory fast goal help id learn
  login loop mcp model models name new openclaw plugin plugins queue reason reasoning reset restart
  send session side skill status steer stop subagents t tasks tell think thinking tools trace
  trajectory tts update usage v verbose whoami`.split(/\s+/u),
);
