function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loaded: Promise<Value> | undefined;
  return () => (loaded ??= load());
}

// Kept once loaded, since the host resolves no import for a plugin that it has removed.
export const configSdk = once(() => import("openclaw/plugin-sdk/config-mutation"));
export const gatewaySdk = once(() => import("openclaw/plugin-sdk/gateway-runtime"));
