// Training shows the model exactly what the reader's process will.
export { MODEL_FOLDER } from "./files.ts";
export { contextOf } from "./process/context.ts";
export { Pieces } from "./process/pieces.ts";
export { type Tokens, tokensOf } from "./process/tokens.ts";
