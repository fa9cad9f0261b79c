/** Raise it with each new model or protocol. Plugins share a reader only where it is the same. */
export const RELEASE = 1;
