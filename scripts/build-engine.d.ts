export function compileKernel(options?: {tuning?: boolean}): Promise<Uint8Array>;
export function buildEngine(outdir: string): Promise<void>;
export function writeAtomically(path: string, contents: Uint8Array | string): Promise<void>;
