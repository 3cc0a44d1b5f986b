export function compileKernel(options?: {tuning?: boolean}): Promise<Uint8Array>;
export function buildEngine(outdir: string): Promise<{inputs: string[]}>;
export function writeAtomically(path: string, contents: Uint8Array | string): Promise<void>;
